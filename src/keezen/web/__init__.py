"""Routes, sockets and pages: parse, call a service, render."""
