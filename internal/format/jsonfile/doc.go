// Package jsonfile reads JSON as people write it, and says where it is wrong.
//
// [Decode] and [Read] fill a struct from a file. They accept a byte-order mark,
// UTF-16 with its mark, comments, trailing commas, "$schema", keys and enum values in any case
// or spacing, and 100.0 or "100" for 100. They refuse
// unknown and repeated keys, and obey these struct tags:
//
//	need:"yes"        the field must be given, and not as null
//	min:"0" max:"1"   inclusive bounds of a number, or of a list's length
//	default:"1"       the JSON value that stands when the field is absent or null
//	percent:"..."     "fraction" or "multiplier": "15%" may stand for 0.15; see [PercentOf]
//
// An enum is a type with UnmarshalText. If it also has a method Names() []string,
// a wrong value is answered with the nearest name.
//
// A [Reader] offers the steps one by one, for files that inherit from each other:
// Parse, Check, Merge and Fill.
package jsonfile
