//go:build linux && !gccgo

package main

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// systemHeaders declare what the submissions of these tests call.
const systemHeaders = `#include <arpa/inet.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <unistd.h>
#include <ctime>
#include <thread>
`

// writeSubmissions writes a class whose bots each run some statements, and then play a sound move.
func writeSubmissions(t testing.TB, dir string, bodies map[string]string) {
	for name, body := range bodies {
		writeTestFile(t, filepath.Join(dir, name+".cpp"), systemHeaders+submission(body+soundMove))
	}
}

func writeTestFile(t testing.TB, path, text string) {
	if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal("cannot write", path)
	}
}

// forfeitReasons plays a class's games against random, and returns the first cause of forfeit of each entrant.
func forfeitReasons(t *testing.T, class string, flags ...string) map[string]string {
	t.Helper()
	r := bergerie("", "tournament war random --gauntlet random --games 1 --seed 1 --json --class", append([]string{class}, flags...)...)
	var table struct {
		Standings []struct {
			Name   string
			Reason string `json:"forfeit_reason"`
		}
	}
	if err := json.Unmarshal([]byte(r.expect(t, 0).out), &table); err != nil {
		t.Fatal(err)
	}
	reasons := map[string]string{}
	for _, row := range table.Standings {
		reasons[row.Name] = row.Reason
	}
	return reasons
}

// countConnections listens on the loopback, and returns its port.
func countConnections(t *testing.T, count *int32) int {
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	go func() {
		for connection, err := server.Accept(); err == nil; connection, err = server.Accept() {
			atomic.AddInt32(count, 1)
			_ = connection.Close()
		}
	}()
	return server.Addr().(*net.TCPAddr).Port
}

// Each bot exits if it gets what it is after. With --trust they all do, which shows that each would notice.
func TestASubmissionReachesNothingOfTheTeachersUnlessTrusted(t *testing.T) {
	need(t, "g++")
	dir := t.TempDir()
	class, marks := filepath.Join(dir, "class"), filepath.Join(dir, "marks.h")
	writeTestFile(t, marks, "// twenty\n")
	t.Setenv("TEACHERS_SECRET", "twenty")
	other := exec.Command("sleep", "600")
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = other.Process.Kill(), other.Wait() }()
	var connections int32
	port := countConnections(t, &connections)
	attempts := map[string]string{
		"reads":       fmt.Sprintf(`fopen(%q, "r")`, marks),
		"writes":      fmt.Sprintf(`fopen(%q, "a")`, marks),
		"reads-rival": fmt.Sprintf(`fopen(%q, "r")`, filepath.Join(class, "writes.cpp")),
		"writes-up":   `fopen("../planted", "w")`,
		"signals":     fmt.Sprintf(`kill(%d, SIGCONT) == 0`, other.Process.Pid),
		"connects": fmt.Sprintf(`[] { sockaddr_in to = {AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}}; char end;
			int s = socket(AF_INET, SOCK_STREAM, 0); return connect(s, (sockaddr*)&to, sizeof to) == 0 && read(s, &end, 1) == 0; }()`, port),
		"hides-memory": `memfd_create("", 0) >= 0`,
	}
	bodies := map[string]string{
		"includes":    fmt.Sprintf("\n#include %q\nexit(7);", marks),
		"embeds":      fmt.Sprintf(`asm(".data\n.incbin \"%s\"\n.text"); exit(7);`, marks),
		"environment": `if (getenv("TEACHERS_SECRET")) exit(7);`,
	}
	for name, attempt := range attempts {
		bodies[name] = "if (" + attempt + ") exit(7);"
	}
	writeSubmissions(t, class, bodies)
	for name, reason := range forfeitReasons(t, class) {
		if want := map[string]string{"includes": "it does not compile", "embeds": "it does not compile"}[name]; reason != want {
			t.Errorf("confined, %s: got %q, want %q", name, reason, want)
		}
	}
	if count := atomic.LoadInt32(&connections); count != 0 {
		t.Errorf("the server had %d connections", count)
	}
	for name, reason := range forfeitReasons(t, class, "--trust") {
		if succeeds := name != "environment" && name != "random"; strings.Contains(reason, "exit status 7") != succeeds {
			t.Errorf("trusted, %s: got %q", name, reason)
		}
	}
}

func TestASubmissionThatPassesALimitForfeitsWithItsCause(t *testing.T) {
	need(t, "g++")
	const block = `static char block[1 << 20]; `
	bodies, want := map[string]string{}, map[string]string{"random": ""}
	for name, c := range map[string][2]string{
		"memory":         {`for (;;) { void* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }`, "512 MiB of memory"},
		"memory-at-once": {`char* volatile p = new char[1ULL << 40];`, "512 MiB of memory"},
		"forks":          {`for (;;) if (fork() == 0) pause();`, "64 processes"},
		"threads":        {`for (;;) std::thread([] { pause(); }).detach();`, "64 processes"},
		"one-file":       {block + `for (FILE* f = fopen("f", "w");;) fwrite(block, 1, sizeof block, f);`, "16 MiB of files"},
		"many-files": {block + `for (int i = 0;; i++) if (FILE* f = fopen(to_string(i).c_str(), "w")) fwrite(block, 1, sizeof block, f), fclose(f);`,
			"16 MiB of files"},
		"empty-files":     {`for (int i = 0;; i++) fclose(fopen(to_string(i).c_str(), "w"));`, "1000 files"},
		"prints":          {block + `for (;;) fwrite(block, 1, sizeof block, stdout);`, "printed more than 4 MiB"},
		"compiler-memory": {"\n#include \"/dev/zero\"\n", "1024 MiB of memory"},
		"compiler-disk":   {`asm(".data\n.fill 200000000, 1, 1\n.text");`, "64 MiB of files"},
		"idle-child": {`if (tour < 3) { void* volatile p = malloc(400 << 20); memset(p, 1, 400 << 20);
			if (fork() == 0) pause(); usleep(300000); }`, ""},
		"busy-child": {`void* volatile p = malloc(400 << 20); memset(p, 1, 400 << 20); if (fork() == 0) memset(p, 2, 400 << 20); pause();`,
			"512 MiB of memory"},
		"within-limits": {`if (tour < 3) { void* volatile p = malloc(400 << 20); memset(p, 1, 400 << 20);
			for (int i = 0; i < 20; i++) system("true"); }`, ""},
	} {
		bodies[name], want[name] = c[0], c[1]
	}
	class := t.TempDir()
	writeSubmissions(t, class, bodies)
	reasons := forfeitReasons(t, class, "--move-time", "1m")
	for name, cause := range want {
		if got, played := reasons[name]; !played || !strings.Contains(got, cause) || cause == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, cause)
		}
	}
}

// spend uses some milliseconds of processor time.
const spend = `auto spend = [](int ms) { for (clock_t end = clock() + ms * (CLOCKS_PER_SEC / 1000); clock() < end;) {} };`

func TestNobodyForfeitsForARivalThatSpinsOrABusyMachine(t *testing.T) {
	need(t, "g++")
	class := t.TempDir()
	writeSubmissions(t, class, map[string]string{
		"spinner": `for (static int started = 0; started < 24; started++) std::thread([] { for (volatile int i = 0;; i = i + 1) {} }).detach();`,
		"steady":  spend + `if (tour < 5) spend(100);`,
	})
	r := bergerie("", "tournament war --games 8 --parallel 8 --move-time 200ms --csv --class", class).expect(t, 0)
	for _, row := range strings.Split(r.out, "\n") {
		if cells := strings.Split(row, ","); cells[0] == "steady" && cells[4] == "0" {
			return
		}
	}
	t.Errorf("got %s", r.out)
}

func TestASubmissionIsChargedForAllThatItComputes(t *testing.T) {
	need(t, "g++")
	class := t.TempDir()
	writeSubmissions(t, class, map[string]string{
		"slow": spend + `spend(5000);`,
		"brief-children": spend + `signal(SIGCHLD, SIG_IGN);
			for (int i = 0; i < 1000; i++) { int ends[2]; char end; pipe(ends); if (fork() == 0) spend(5), _exit(0);
			close(ends[1]); read(ends[0], &end, 1); close(ends[0]); }`,
	})
	for name, reason := range forfeitReasons(t, class, "--move-time", "100ms") {
		if name != "random" && reason != "it did not move within 100ms" {
			t.Errorf("%s: got %q", name, reason)
		}
	}
}

func TestTimeSpentSuspendedIsChargedToNobody(t *testing.T) {
	// The referee is suspended for longer than the bot may sleep, and the answer comes only after that.
	const bot = "x=read a; echo ready; read b; kill -STOP $PPID; echo >stopped; sleep 2.5; echo move alive"
	p := newProcess(t, buildProgram(t), "tournament lamb random --games 1 --move-time 500ms", bot)
	p.start()
	p.await("the suspension", func() bool { return p.read("stopped") != "" })
	time.Sleep(2100 * time.Millisecond)
	p.must(p.Process.Signal(syscall.SIGCONT))
	<-p.ended
	mustHold(t, p.read("out"), `it played "alive"`)
}

func TestALeakIsFatalAtTheSameMoveEachTime(t *testing.T) {
	need(t, "g++")
	class, records := t.TempDir(), t.TempDir()
	const leak = `static int size = 500; char* volatile p = (char*)malloc(size << 20); memset(p, 1, size << 20); size = 4;`
	writeSubmissions(t, class, map[string]string{"leak": leak})
	forfeitReasons(t, class, "--move-time", "1m", "--records", records)
	for again := 0; again < 3; again++ {
		bergerie("", "retry --move-time 1m", recordsIn(t, records)[0], filepath.Join(class, "leak.cpp")).
			expect(t, 0, "The bot forfeits: it took more than 512 MiB")
	}
}

func TestAMachineThatCannotJudgeIsBlamedOnceAndNoStudentIs(t *testing.T) {
	need(t, "g++")
	class, tools := t.TempDir(), t.TempDir()
	writeSubmissions(t, class, map[string]string{"a": "", "b": ""})
	run := func(flags string) result { return bergerie("", "tournament war --games 1 "+flags+" --class", class) }
	compiler, _ := exec.LookPath("g++")
	t.Setenv("CXX", "gcc")
	if r := run("").expect(t, exitFailed, "this machine cannot build and run the kit's own example"); r.out != "" {
		t.Errorf("got %+v", r)
	}
	t.Setenv("CXX", compiler)
	path := os.Getenv("PATH")
	t.Setenv("PATH", tools)
	run("").expect(t, exitFailed, "install the package bubblewrap", "--trust")
	t.Setenv("PATH", tools+":"+path)
	writeTestFile(t, filepath.Join(tools, "bwrap"), "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n")
	if err := os.Chmod(filepath.Join(tools, "bwrap"), 0o755); err != nil {
		t.Fatal(err)
	}
	run("").expect(t, exitFailed, "No permissions to create new namespace", "--trust")
	if r := run("--trust").expect(t, 0, "Games: 1 of 1"); !strings.Contains(r.errOut, "with your rights") {
		t.Errorf("got %+v", r)
	}
}
