// Package crosstest makes mocks for the tests of cross-compiling: a sysroot, the sources of the
// tools, and ELF files (elf.go). No compiler is built, and nothing here comes from a real system.
package crosstest

import (
	"archive/tar"
	"bytes"
	"debug/elf"
	"os"
	"path/filepath"
	"sort"
	"strings"
	"testing"
)

// Files holds contents by name. A content that starts with Link is a symbolic link's target.
type Files map[string]string

// Link marks a symbolic link.
const Link = "-> "

// Sysroot returns the files of a station. One library is reached by an absolute link.
func Sysroot() Files {
	files := Files{"usr/lib/sparcv9/libm.so": Link + "/lib/sparcv9/libm.so.2", "lib/sparcv9/libm.so.2": string(Library("sin"))}
	for _, name := range strings.Fields(`stdio.h math.h pthread.h signal.h termios.h ucontext.h unistd.h
		sys/mman.h sys/socket.h sys/types.h netinet/in.h v9/sys/privregs.h`) {
		files["usr/include/"+name] = ""
	}
	for _, name := range strings.Fields("c pthread rt socket nsl sendfile") {
		files["lib/sparcv9/lib"+name+".so"] = Link + "lib" + name + ".so.1"
		files["lib/sparcv9/lib"+name+".so.1"] = string(Library(name + "_function"))
	}
	for _, name := range strings.Fields("crti.o crtn.o values-Xa.o values-xpg6.o") {
		files["usr/lib/sparcv9/"+name] = string(Library())
	}
	return files
}

// Program returns a program that passes every check against Sysroot.
func Program() Object {
	const shiftLeftByEight uint32 = 0x85287008
	return Object{
		Machine: elf.EM_SPARCV9, Interpreter: "/usr/lib/sparcv9/ld.so.1",
		Libraries: []string{"libm.so.2", "libc.so.1"}, Imports: []string{"sin", "c_function"},
		Symbol: "runtime.lfstack.push", Content: BigEndian(shiftLeftByEight),
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Folder writes the files to a new folder, where each may be run.
func (f Files) Folder(t *testing.T) string {
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if strings.HasPrefix(content, Link) {
			must(t, os.Symlink(content[len(Link):], path))
		} else {
			must(t, os.WriteFile(path, []byte(content), 0o755))
		}
	}
	return dir
}

// Tar writes the files to a new archive in the order of their names, each with a prefix.
func (f Files) Tar(t *testing.T, prefix string) string {
	var names []string
	for name := range f {
		names = append(names, name)
	}
	sort.Strings(names)
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, name := range names {
		header, content := tar.Header{Name: prefix + name, Mode: 0o755, Size: int64(len(f[name]))}, f[name]
		if strings.HasPrefix(content, Link) {
			header.Typeflag, header.Linkname, header.Size, content = tar.TypeSymlink, content[len(Link):], 0, ""
		}
		must(t, archive.WriteHeader(&header))
		_, err := archive.Write([]byte(content))
		must(t, err)
	}
	must(t, archive.Close())
	return filepath.Join(Files{"files.tar": out.String()}.Folder(t), "files.tar")
}

// Host is a mock of the machine that builds the tools.
type Host struct {
	Binutils, GCC string
	// Dir holds the file log, with a line for each call of configure and make. If it holds a
	// script before-make, make runs that first. Its scripts gcc and gccgo are installed as the compilers.
	Dir string
}

// NewHost puts its make, and a gcc that finds every header, first in PATH.
func NewHost(t *testing.T) Host {
	h := Host{Dir: t.TempDir()}
	const script = "#!/bin/sh\nset -e\n"
	start := script + "dir='" + h.Dir + "'\n"
	tools := Files{"gcc": script, "g++": script, "xz": script, "make": start + `shift 2
echo "make $*" >>"$dir/log"
[ ! -f "$dir/before-make" ] || . "$dir/before-make"
if [ "$*" = install ] && [ -d ../source/libgo ]; then
	mkdir ../bin
	cp ../source/libgo/go/runtime/lfstack_64bit.go ..
	for tool in gcc gccgo; do ln -s "$dir/$tool" ../bin/sparcv9-sun-solaris2.11-$tool; done
fi`}
	t.Setenv("PATH", tools.Folder(t)+string(filepath.ListSeparator)+os.Getenv("PATH"))
	configure := start + `echo "configure $*" >>"$dir/log"`
	h.Binutils = Files{"configure": configure}.Tar(t, "binutils-2.40/")
	h.GCC = Files{
		"configure": configure, "libgo/VERSION": "go1.18\n", "libgo/go/runtime/lfstack_64bit.go": "const (\n\taddrBits = 48\n)\n",
	}.Tar(t, "gcc-12.2.0/")
	return h
}

// Write puts a file in Dir.
func (h Host) Write(t *testing.T, name, content string) {
	must(t, os.WriteFile(filepath.Join(h.Dir, name), []byte(content), 0o755))
}

// TakeLog returns the calls since it was last taken.
func (h Host) TakeLog(t *testing.T) string {
	log, _ := os.ReadFile(filepath.Join(h.Dir, "log")) // There is none before the first call.
	h.Write(t, "log", "")
	return string(log)
}

// WriteCompilers installs compilers that link a given program. The lists of numbers that they compile are all
// zeros, but for the first in Go. count is their length.
func (h Host) WriteCompilers(t *testing.T, program Object, count int, firstInGo int64) {
	numbers := make([]int64, count)
	h.Write(t, "facts.c.o", string(Object{Symbol: "facts", Content: BigEndian(numbers)}.Bytes()))
	numbers[0] = firstInGo
	h.Write(t, "facts.go.o", string(Object{Symbol: "facts.Facts", Content: BigEndian(numbers)}.Bytes()))
	h.Write(t, "bergerie", string(program.Bytes()))
	compiler := "#!/bin/sh\ndir='" + h.Dir + `'
case "$*" in
-dumpversion) echo 12 ;;
-dumpmachine) echo sparcv9-sun-solaris2.11 ;;
*"-o bergerie "*) echo "link $*" >>"$dir/log"; cp "$dir/bergerie" . ;;
*/facts.*) for source; do :; done; cp "$dir/${source##*/}.o" "$source.o" ;;
esac`
	h.Write(t, "gcc", compiler)
	h.Write(t, "gccgo", compiler)
}
