package interrupt

import (
	"os"
	"testing"
	"time"
)

func TestTheWaitsComeToUnderASecondUnlessTheUserChooses(t *testing.T) {
	for _, setting := range []string{"", "soon", "5", "-1s", "0"} {
		t.Setenv("BERGERIE_GRACE", setting)
		if grace() <= 0 || grace()+noticeTimeout >= time.Second {
			t.Errorf("%q gives a grace of %v", setting, grace())
		}
	}
	t.Setenv("BERGERIE_GRACE", "10s")
	if grace() != 10*time.Second {
		t.Errorf("got %v", grace())
	}
}

func awaitGraceUnderRepeatedSignals() {
	signals := make(chan os.Signal, 2)
	signals <- os.Interrupt
	signals <- os.Interrupt
	awaitGrace(signals)
}

func TestTheGraceBeginsWhenTheWorkHasStopped(t *testing.T) {
	t.Setenv("BERGERIE_GRACE", "1ns")
	first := make(chan struct{})
	Finish(func() {
		go func() {
			defer close(first)
			awaitGrace(nil)
		}()
		// Each of these takes as long as the first wait would if it ignored the work.
		awaitGraceUnderRepeatedSignals()
		awaitGraceUnderRepeatedSignals()
		select {
		case <-first:
			t.Error("the grace ended while the work was stopping")
		default:
		}
	})
	<-first
}
