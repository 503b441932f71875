"""The course as a Common Cartridge. It runs in the browser as well as in the build."""

from neuronlab.cartridge.pages import Page, course
from neuronlab.cartridge.writer import FILENAME, whole_course, write

__all__ = ["FILENAME", "Page", "course", "whole_course", "write"]
