package memory

import (
	"io/fs"
	"path"
	"strings"

	"bergerie/board/ints"
)

// cgroupVersion names the files of one version of cgroups.
type cgroupVersion struct {
	fileSystem string
	controller string // as /proc/self/cgroup lists it
	limits     []string
	// inherited is the line of memory.stat with the least limit of the group and its parents, mounted or not.
	inherited string
	// held lists the lines that count what the kernel cannot just drop, as it can cached files.
	held []string
}

var cgroupVersions = []cgroupVersion{
	{
		fileSystem: "cgroup", controller: "memory", limits: []string{"memory.limit_in_bytes"},
		inherited: "hierarchical_memory_limit", held: []string{"total_rss", "total_shmem"},
	},
	{fileSystem: "cgroup2", limits: []string{"memory.max", "memory.high"}, held: []string{"anon", "shmem"}},
}

// cgroupFree returns the least that is free in the process's cgroup and in those above it.
func cgroupFree(root fs.FS) int64 {
	groups, mounts := read(root, "proc/self/cgroup"), read(root, "proc/self/mountinfo")
	free := int64(unlimited)
	for _, version := range cgroupVersions {
		for _, dir := range version.folders(groups, mounts) {
			free = ints.Min64(free, version.freeIn(root, dir))
		}
	}
	return free
}

// folders lists the folders of the process's group and of its parents, as far up as they are mounted.
func (v cgroupVersion) folders(groups, mounts string) (dirs []string) {
	group, found := v.group(groups)
	if !found {
		return nil
	}
	for _, line := range strings.Split(mounts, "\n") {
		top, mountPoint, ok := v.mount(line)
		if !ok {
			continue
		}
		// In a container the group may lie outside what is mounted, and then only the top is known.
		if strings.HasPrefix(group+"/", top+"/") && !strings.Contains(group+"/", "/../") {
			for dir := path.Clean("/" + group[len(top):]); dir != "/"; dir = path.Dir(dir) {
				dirs = append(dirs, path.Join(mountPoint, dir))
			}
		}
		dirs = append(dirs, mountPoint)
	}
	return dirs
}

// group finds the process's group among lines such as "4:memory:/a/b" and "0::/a/b".
func (v cgroupVersion) group(groups string) (string, bool) {
	for _, line := range strings.Split(groups, "\n") {
		if parts := strings.SplitN(line, ":", 3); len(parts) == 3 && isListed(v.controller, parts[1]) {
			return parts[2], true
		}
	}
	return "", false
}

var unescape = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

// mount reads a line of mountinfo: which group is mounted, with no final slash, and where, with no first one.
func (v cgroupVersion) mount(line string) (top, mountPoint string, ok bool) {
	before, after, _ := strings.Cut(line, " - ")
	place, kind := strings.Fields(before), strings.Fields(after)
	if len(place) < 5 || len(kind) < 3 || kind[0] != v.fileSystem || v.controller != "" && !isListed(v.controller, kind[2]) {
		return "", "", false
	}
	return strings.TrimSuffix(unescape.Replace(place[3]), "/"), strings.TrimPrefix(unescape.Replace(place[4]), "/"), true
}

func (v cgroupVersion) freeIn(root fs.FS, dir string) int64 {
	stat := read(root, path.Join(dir, "memory.stat"))
	free := int64(unlimited)
	if limit, ok := field(stat, v.inherited); ok {
		free = limit
	}
	for _, name := range v.limits {
		if limit, ok := number(read(root, path.Join(dir, name))); ok {
			free = ints.Min64(free, limit)
		}
	}
	if free == unlimited {
		return free
	}
	for _, name := range v.held {
		held, _ := field(stat, name)
		free -= held
	}
	return free
}

func isListed(name, list string) bool { return strings.Contains(","+list+",", ","+name+",") }
