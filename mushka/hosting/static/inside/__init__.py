"""Scripts that the build runs on Pyodide, since bytecode and first frames must be that very Python's."""
