// Package cost measures every reader of users' text and files, on ordinary inputs and on
// those that are shaped to be slow. It holds only tests and benchmarks.
package cost
