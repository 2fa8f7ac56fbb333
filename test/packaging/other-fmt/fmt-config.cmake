# Stands for an fmt that the library was not built with: nothing links against it.
add_library(fmt::fmt INTERFACE IMPORTED)
