package migrate

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// addCommands lists what is left to do in m. The go command does it, since it takes the network and go.sum.
func (p *Plan) addCommands(m *module, required bool) {
	dir := filepath.Dir(m.path)
	if !required {
		p.Next = append(p.Next, goCommand(dir, "get "+ourModule+"@latest"))
	}
	p.Next = append(p.Next, goCommand(dir, "mod tidy"))
	if exists(m.dir, "vendor/modules.txt") && !exists(m.dir, "go.work") {
		p.Next = append(p.Next, goCommand(dir, "mod vendor"))
	}
	if m.unsorted {
		p.Next = append(p.Next, goCommand(dir, "fmt ./..."))
	}
}

// addWorkspace covers the go.work above m, which is never edited.
func (p *Plan) addWorkspace(t *tree, m *module) {
	dir, ok := findAbove(m.dir, "go.work")
	if !ok {
		return
	}
	// "go work use" raises the go line of go.work to what the modules need after tidying.
	commands := []string{goCommand(t.display(dir), "work use")}
	if exists(dir, "vendor/modules.txt") {
		commands = append(commands, goCommand(t.display(dir), "work vendor"))
	}
	// They come once, after the workspace's last module.
	p.Next = append(slices.DeleteFunc(p.Next, func(c string) bool { return slices.Contains(commands, c) }), commands...)

	path := filepath.Join(dir, "go.work")
	if data, err := os.ReadFile(path); err == nil {
		if work, err := modfile.ParseWork(path, blankBOM(data), nil); err == nil {
			p.checkReplacements(t.display(path), work.Replace)
		}
	}
}

var shellSafe = regexp.MustCompile(`^[\w./:@+-]+$`)

func goCommand(dir, args string) string {
	if dir == "." {
		return "go " + args
	}
	if dir = filepath.ToSlash(dir); !shellSafe.MatchString(dir) {
		dir = "'" + strings.ReplaceAll(dir, "'", `'\''`) + "'"
	}
	return "go -C " + dir + " " + args
}
