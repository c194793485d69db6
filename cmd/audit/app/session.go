package app

import (
	"fmt"
	"os"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
)

// openSession fetches from the network, or from the recording at replayPath if that is set.
func openSession(site checks.Site, config fetch.Config, replayPath string) (session *fetch.Session, release func(), err error) {
	if replayPath == "" {
		client := fetch.NewClient(config)
		session = client.NewSession(site.Host)
		return session, func() { session.Close(); client.Close() }, nil
	}
	file, err := openFile(replayPath)
	if err != nil {
		return nil, nil, fmt.Errorf("--replay: %w", err)
	}
	release = func() { _ = file.Close() }
	recording, err := readRecording(file, site)
	if err != nil {
		release()
		return nil, nil, fmt.Errorf("--replay: %s: %w", replayPath, err)
	}
	return recording.Replay(), release, nil
}

func readRecording(file *os.File, site checks.Site) (*fetch.Recording, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	recording, err := fetch.ReadRecording(file, info.Size())
	if err == nil && recording.Site != site.String() {
		err = fmt.Errorf("it is a recording of %s, not of %s", recording.Site, site)
	}
	return recording, err
}
