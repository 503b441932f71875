"""What the demos share: state, links, markup, controls and plots."""
