package memory

import (
	"testing"
	"testing/fstest"
)

const mib = 1 << 20

func files(namesAndTexts ...string) fstest.MapFS {
	root := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		root[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return root
}

func TestTheTightestCgroupCounts(t *testing.T) {
	const (
		groups, mounts = "proc/self/cgroup", "proc/self/mountinfo"
		v1             = "33 27 0:33 / /cg/cpu rw - cgroup cgroup rw,cpu\n40 27 0:36 / /cg/memory rw shared:9 - cgroup cgroup rw,memory\n"
		v2             = "46 27 0:42 / /cg rw - cgroup2 cgroup2 rw\n"
	)
	for name, c := range map[string]struct {
		root fstest.MapFS
		want int64
	}{
		"no cgroups":   {files(), unlimited},
		"v2, no limit": {files(groups, "0::/a\n", mounts, v2, "cg/a/memory.max", "max\n"), unlimited},
		"v2":           {files(groups, "0::/a/b\n", mounts, v2, "cg/a/b/memory.max", "500\n", "cg/a/memory.max", "900\n"), 500},
		"v2, high":     {files(groups, "0::/a\n", mounts, v2, "cg/a/memory.max", "500\n", "cg/a/memory.high", "400\n"), 400},
		"v2, a parent that others use": {files(groups, "0::/a/b\n", mounts, v2,
			"cg/a/b/memory.max", "500\n", "cg/a/memory.max", "900\n", "cg/a/memory.stat", "anon_thp 1\nanon 600\nfile 250\n"), 300},
		"v2, a namespace":           {files(groups, "0::/\n", mounts, v2, "cg/memory.max", "700\n"), 700},
		"v2, outside the namespace": {files(groups, "0::/../a\n", mounts, v2, "cg/a/memory.max", "1\n"), unlimited},
		"v1, no limit": {files(groups, "4:memory:/a\n", mounts, v1, "cg/memory/a/memory.limit_in_bytes",
			"9223372036854771712\n"), unlimited},
		"v1, a parent": {files(groups, "5:cpu:/c\n4:memory:/a/b\n0::/\n", mounts, v1, "cg/memory/c/memory.limit_in_bytes", "1\n",
			"cg/memory/a/memory.limit_in_bytes", "800\n", "cg/memory/a/memory.stat", "rss 5\ntotal_rss 100\n"), 700},
		"v1, a container": {files(groups, "4:cpu,memory:/docker/x/y\n", mounts,
			`40 27 0:36 /docker/x /my\040cg rw - cgroup cgroup rw,cpu,memory`,
			"my cg/memory.limit_in_bytes", "600\n", "my cg/y/memory.limit_in_bytes", "200\n"), 200},
		"v1, a parent out of sight": {files(groups, "4:memory:/\n", mounts, v1, "cg/memory/memory.limit_in_bytes", "9223372036854771712\n",
			"cg/memory/memory.stat", "hierarchical_memory_limit 800\ntotal_rss 100\n"), 700},
		"v1, shared memory": {files(groups, "4:memory:/\n", mounts, v1, "cg/memory/memory.limit_in_bytes", "800\n",
			"cg/memory/memory.stat",
			"shmem 1\nhierarchical_memory_limit 9223372036854771712\ntotal_cache 500\ntotal_rss 100\ntotal_shmem 300\n"), 400},
		"v2, shared memory": {files(groups, "0::/\n", mounts, v2, "cg/memory.max", "800\n", "cg/memory.stat",
			"anon 100\nfile 500\nshmem 300\n"), 400},
		"nonsense": {files(groups, "0::/a\n:\n", mounts, " - \nx - y\n"+v2, "cg/a/memory.max", "-5\n"), unlimited},
	} {
		if got := cgroupFree(c.root); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestTheSystemIsReadFromProc(t *testing.T) {
	s := readSystem(files(
		"proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    2048 kB\n",
		"proc/self/status", "VmSize:\t 4096 kB\nVmData:\t 1024 kB\nThreads:\t5\n",
	))
	if s.free != 2*mib || s.address.used != 4*mib || s.data.used != mib || s.threads != 5 {
		t.Errorf("got %+v", s)
	}
}

func TestASystemWithoutProcStillHasALimit(t *testing.T) {
	if s := readSystem(files()); s.free <= 0 || s.free >= physicalBytes() || s.data.used == 0 || s.address.used == 0 {
		t.Errorf("got %+v, with %d bytes in the machine", s, physicalBytes())
	}
}

func TestTheCeilingAllowsForWhatIsMappedAndForThreadsToCome(t *testing.T) {
	none := resource{limit: unlimited, perThread: 8 * mib}
	limited := func(limit, used int64) resource {
		return resource{limit: limit * mib, used: used * mib, perThread: 8 * mib}
	}
	for name, c := range map[string]struct {
		system
		want ceiling
	}{
		"the machine": {system{800 * mib, none, none, 2, 4}, ceiling{700 * mib, 2}},
		"data":        {system{800 * mib, limited(536, 100), none, 2, 4}, ceiling{350 * mib, 2}},
		"addresses":   {system{800 * mib, none, limited(1696, 1200), 2, 4}, ceiling{350 * mib, 2}},
		"many cores":  {system{800 * mib, limited(420, 100), none, 256, 4}, ceiling{220 * mib * 7 / 8, 10}},
		"no room":     {system{800 * mib, limited(90, 100), none, 2, 4}, ceiling{mib, 1}},
	} {
		if got := c.ceiling(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
