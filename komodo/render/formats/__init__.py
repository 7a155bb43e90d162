"""Laying out a page of blocks: as text, Markdown, HTML or SVG."""
