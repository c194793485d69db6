package checks

// Fix holds corrected files, and what auditing the site again with them in place showed.
type Fix struct {
	Files []FixedFile `json:"files"`
	// Cleared are the findings that the new files removed.
	Cleared []Finding `json:"cleared"`
	// Score and Grade are those of the audit with the new files.
	Score *int   `json:"score"`
	Grade string `json:"grade,omitempty"`
	// Undecided are errors and warnings in these files that need a person's decision.
	Undecided []Finding `json:"undecided"`
}

// FixedFile is one corrected file.
type FixedFile struct {
	// Name is the file's path in the output folder, and URL where it belongs.
	Name string `json:"name"`
	URL  string `json:"url"`
	// Diff is a unified diff from the site's file. It is empty if nothing changed.
	Diff string `json:"diff"`
}
