// Package manifest reads Kubernetes objects from YAML and JSON, for every command that takes them.
//
// [Read] takes a command's FILE, FOLDER and "-" arguments; [Parse] takes bytes. Both return one [Node] for each
// object, in the order of the input, with empty documents dropped and List wrappers opened. Whether an object has
// an apiVersion or a kind is left to the caller, who may want to pass over other files in a folder.
//
//	objects, err := manifest.Read(args, stdin)
//	...
//	for _, object := range objects {
//		if name := object.Get("metadata", "name"); name.Str() == "" {
//			return object.Pos.Errorf("this object has no name")
//		}
//	}
//
// # Meaning
//
// A value is what kubectl would send for it. kubectl reads YAML 1.1 and turns it into JSON, so 0644 is 420, yes is
// true, 1e3 and 1000.0 are the integer 1000, a date is a string, and a key such as 80 or on becomes "80" or "true".
// Aliases and merge keys are resolved. Where kubectl would lose something silently, as with a key given twice, the
// input is refused.
//
// Input is UTF-8, or UTF-16 with a byte order mark. A file holds YAML documents, JSON values one after another, or
// both, parted by "---".
//
// # Errors and limits
//
// A fault in the input is an [*Error], which gives the file and the line. Read joins the first fault of each file.
// Input is refused as soon as it passes [MaxFileSize], [MaxDepth] or [MaxAliasValues].
package manifest

// The limits on input.
const (
	// MaxFileSize bounds the bytes of one file, and also the text that its aliases repeat.
	MaxFileSize = 64 << 20
	// MaxDepth bounds the nesting of lists and maps.
	MaxDepth = 200
	// MaxAliasValues bounds the values that the aliases of one file repeat.
	MaxAliasValues = 1_000_000
)
