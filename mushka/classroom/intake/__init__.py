"""Finding hand-ins in the files, zips and letters that reach a teacher."""
