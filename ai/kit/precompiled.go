package kit

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// libraryHeader includes the standard headers that jeu.h does. Reading them is most of the work on a small bot, so g++
// does it once for a class. A unit starts with it whether it is precompiled or not, and so gives the same program.
const (
	libraryHeader   = kitFolder + "/library.h"
	libraryIncludes = "#include <cstdlib>\n#include <iomanip>\n#include <iostream>\n#include <string>\n"
	// precompiledHeader is where g++ looks for it.
	precompiledHeader = libraryHeader + ".gch"
)

const (
	// buildsBeforePrecompiling spares a single bot, and the example before it, a cost that pays only over several.
	buildsBeforePrecompiling = 2
	// maxPrecompiledBytes leaves a submission's objects their room in the folder.
	maxPrecompiledBytes = 40 << 20
)

// precompiled is the library header as g++ has compiled it, which a compiler's builds share.
type precompiled struct {
	sync.Mutex
	builds  int
	content []byte
}

// get returns the precompiled header, or nil. One build makes it, and the others go without it meanwhile.
func (p *precompiled) get(ctx context.Context, c Compiler, workDir string) []byte {
	p.Lock()
	p.builds++
	content, isDue := p.content, p.builds == buildsBeforePrecompiling+1
	p.Unlock()
	if !isDue || c.isClang {
		return content
	}
	content, err := c.precompile(ctx, workDir)
	if err != nil || len(content) > maxPrecompiledBytes {
		return nil // Builds are only slower without it.
	}
	p.Lock()
	defer p.Unlock()
	p.content = content
	return content
}

func (c Compiler) precompile(ctx context.Context, workDir string) ([]byte, error) {
	dir, err := newFolder(workDir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := create(filepath.Join(dir, libraryHeader), libraryIncludes); err != nil {
		return nil, err
	}
	if err := os.Mkdir(filepath.Join(dir, sourceFolder), 0o777); err != nil {
		return nil, err
	}
	r := runner{sandbox: c.sandbox, folder: dir, limit: defaultTimeLimit}
	arguments := append(c.flags(), "-c", "-o", "../"+precompiledHeader, "-x", "c++-header", "../"+libraryHeader)
	if _, err := r.run(ctx, sourceFolder, c.words(arguments...)); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, precompiledHeader))
}

// configuresLibrary matches what may be meant to come before the standard headers.
var configuresLibrary = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(?:(?:define|undef)[ \t]+_\w*(?:GLIBCXX|SOURCE|LIBCPP|BITS)|pragma[ \t]+GCC)`)

// mayStartWithLibrary reports whether a file includes the game's header, and so the library's, with nothing set before.
func (p *plan) mayStartWithLibrary(file string) bool {
	includesGame := key(file) == "jeu.h"
	for name := range p.reachedFrom(file) {
		if configuresLibrary.MatchString(p.code[name]) || key(name) == "jeu.h" && !strings.Contains(p.code[name], "<iomanip>") {
			return false
		}
		for _, included := range p.includes[name] {
			includesGame = includesGame || key(included) == "jeu.h" || key(included) == "ia0.h" && p.find(included) == ""
		}
	}
	return includesGame
}
