package study

import "slices"

// Cells returns the row's cells, task by task.
func (r Row) Cells() (cells []Cell) {
	for _, result := range r.Results {
		cells = slices.Concat(cells, result.Cells)
	}
	return cells
}

// Count returns how many of the row's cells have a status.
func (r Row) Count(status Status) int { return count(r.Cells(), status) }
