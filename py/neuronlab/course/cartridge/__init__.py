"""The course as a Common Cartridge. It runs in the browser as well as in the build."""

from neuronlab.course.cartridge.pages import Page, course
from neuronlab.course.cartridge.writer import FILENAME, whole_course, write

__all__ = ["FILENAME", "Page", "course", "whole_course", "write"]
