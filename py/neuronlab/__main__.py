from neuronlab.cli import main

raise SystemExit(main())
