package cli

import (
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/featherkube/kubernetes/internal/cli/migrate"
)

// A build says where this program came from, and so which library a user's go.mod should name.
type build struct {
	release string // the published version, or "" for a development build
	source  string // the checkout that a development build came from, if it is still there
}

func thisBuild() build {
	// A build from a checkout can carry a version too, but only a downloaded module has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return build{release: info.Main.Version}
	}
	_, file, _, _ := runtime.Caller(0)
	if root := filepath.Join(file, "..", "..", ".."); filepath.IsAbs(root) && migrate.CheckSource(root) == nil {
		return build{source: root}
	}
	return build{}
}

func (b build) String() string {
	if b.release == "" {
		return "(development build)"
	}
	return b.release
}
