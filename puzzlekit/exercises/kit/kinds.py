"""The argument types, under the names that exercise files from release 1.1 import."""

from puzzlekit.judge import arg_types

Kind, Grid, Side = arg_types.ArgType, arg_types.GridArg, arg_types.SideArg
Index, Cell, Number = arg_types.IndexArg, arg_types.CellArg, arg_types.NumberArg
Word, Several = arg_types.WordArg, arg_types.ListArg
