package crd

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// history is what the packages of an earlier run have given out. It is read from their source, so there is no other
// file to keep. The patterns must go on matching the output of every release.
type history struct {
	// names has the name of each path, by the package's folder.
	names map[string]map[string]string
	// versions has those that each group and kind has aliased.
	versions map[[2]string][]string
}

var (
	namedPath     = regexp.MustCompile(`^type \S+ = ([\pL\p{Nd}_]+) +// (\S+)`)
	kindVersions  = regexp.MustCompile(`^\s*\{Name: "([^"]+)", .*Versions: \[\]string\{(.*)\}\},`)
	quotedVersion = regexp.MustCompile(`"([a-z][-a-z0-9]*)"`)
)

func readHistory(dir string) (history, error) {
	h := history{names: map[string]map[string]string{}, versions: map[[2]string][]string{}}
	if dir == "" {
		return h, nil
	}
	files, _ := fs.Glob(os.DirFS(dir), "*/*/*.go") // it fails only for a bad pattern
	for _, file := range files {
		read := map[string]func(pkg string, line []byte){"names.go": h.readName, "register.go": h.readVersions}[path.Base(file)]
		if read == nil {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(file)))
		if err != nil {
			return h, err
		}
		if bytes.HasPrefix(text, []byte(Header)) {
			for line := range bytes.Lines(text) {
				read(path.Dir(file), line)
			}
		}
	}
	return h, nil
}

func (h history) readName(pkg string, line []byte) {
	if !bytes.Contains(line, []byte("//")) { // most lines, and much faster
		return
	}
	if m := namedPath.FindSubmatch(line); m != nil {
		if h.names[pkg] == nil {
			h.names[pkg] = map[string]string{}
		}
		h.names[pkg][string(m[2])] = string(m[1])
	}
}

func (h history) readVersions(pkg string, line []byte) {
	if m := kindVersions.FindSubmatch(line); m != nil {
		id := [2]string{path.Dir(pkg), string(m[1])}
		for _, version := range quotedVersion.FindAllSubmatch(m[2], -1) {
			h.versions[id] = append(h.versions[id], string(version[1]))
		}
	}
}

var numbered = regexp.MustCompile(`^(v\d+alpha|v\d+beta|v)(\d\d?)$`)

// versionsOf returns every version under which a stack may hold the kind: those that the CRD lists or has stored,
// those that were aliased before, and the ones that must have led up to them, as v1beta4 does to v1beta5.
func (h history) versionsOf(def *definition) []string {
	versions := slices.Concat(def.stored, h.versions[[2]string{def.group, def.kind}])
	for _, v := range def.versions {
		versions = append(versions, v.name)
		if m := numbered.FindStringSubmatch(v.name); m != nil {
			last, _ := strconv.Atoi(m[2])
			for i := 1; i < last; i++ {
				versions = append(versions, m[1]+strconv.Itoa(i))
			}
		}
	}
	slices.Sort(versions)
	return slices.Compact(versions)
}
