package sandbox

import (
	"os"
	"path/filepath"
	"strings"
)

// toolchain is what a job sees of the machine. It leaves out the rest of /usr, where a container often keeps its user's files.
type toolchain struct {
	// runtime is what any program needs to start, and development what only a compiler or a debugger needs.
	runtime, development []string
	// links holds the pairs of a target and a link's path, such as usr/lib and /lib.
	links [][2]string
}

func systemToolchain() toolchain {
	var t toolchain
	for _, folder := range []string{"/bin", "/lib", "/lib64"} {
		if target, err := os.Readlink(folder); err == nil {
			t.links = append(t.links, [2]string{target, folder})
		} else {
			t.runtime = append(t.runtime, matching(folder)...)
		}
	}
	t.addPrefix("/usr")
	t.runtime = append(t.runtime, matching("/etc/ld.so.cache")...)
	t.development = append(t.development, matching("/etc/alternatives", "/etc/ld.so.conf*", "/usr/local/include")...)
	return t
}

// addPrefix adds the folders that a compiler is installed in, under /usr or the like.
func (t *toolchain) addPrefix(prefix string) {
	t.runtime = append(t.runtime, matching(prefix+"/bin", prefix+"/lib", prefix+"/lib64")...)
	t.development = append(t.development, matching(prefix+"/include", prefix+"/libexec", prefix+"/*-linux*", prefix+"/share/g[cd][cb]*")...)
}

// with returns a toolchain that also has a program: with the rest of its prefix if that holds a compiler, and otherwise alone.
func (t toolchain) with(program string) toolchain {
	t.runtime = append([]string(nil), t.runtime...)
	t.development = append([]string(nil), t.development...)
	target, err := filepath.EvalSymlinks(program)
	if err != nil {
		return t
	}
	prefix := filepath.Dir(filepath.Dir(target))
	if !t.shows(target) && len(matching(prefix+"/lib*/gcc", prefix+"/lib*/clang")) > 0 {
		t.addPrefix(prefix)
	}
	if !t.shows(target) {
		t.runtime = append(t.runtime, target)
	}
	if !t.shows(program) {
		t.links = append(t.links[:len(t.links):len(t.links)], [2]string{target, program})
	}
	return t
}

func (t toolchain) shows(path string) bool {
	places := t.places(Bot)
	for _, link := range t.links {
		places = append(places, link[1])
	}
	for _, place := range places {
		if strings.HasPrefix(path+"/", place+"/") {
			return true
		}
	}
	return false
}

// places returns the files and folders that a role sees. A bot has few, since each adds to the time that it takes to start.
func (t toolchain) places(role Role) []string {
	places := append([]string(nil), t.runtime...)
	if role != Bot {
		places = append(places, t.development...)
	}
	return places
}

// mounts returns the options by which bubblewrap shows the toolchain.
func (t toolchain) mounts(role Role) (options []string) {
	for _, place := range t.places(role) {
		options = append(options, "--ro-bind", place, place)
	}
	for _, link := range t.links {
		options = append(options, "--dir", filepath.Dir(link[1]), "--symlink", link[0], link[1])
	}
	return options
}

// searchPath returns the value of PATH. A compiler's own assembler and linker come before the system's.
func (t toolchain) searchPath() string {
	var folders []string
	for _, place := range t.runtime {
		if filepath.Base(place) == "bin" {
			folders = append([]string{place}, folders...)
		}
	}
	return strings.Join(folders, ":")
}

func matching(patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		found, _ := filepath.Glob(pattern) // A path that is no pattern matches nothing, and the compiler then fails its trial.
		paths = append(paths, found...)
	}
	return paths
}
