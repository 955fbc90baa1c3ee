package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

var (
	waitingDesc = prometheus.NewDesc("moobot_queue_submissions", "Submissions without a verdict, across all processes.", nil, nil)
	oldestDesc  = prometheus.NewDesc("moobot_queue_oldest_seconds", "How long the first of those has waited.", nil, nil)
	judgesDesc  = prometheus.NewDesc("moobot_judges", "Processes that are judging.", nil, nil)
)

// WatchBacklog has each scrape ask how judging stands. While that fails, the gauges are absent.
func (m *Metrics) WatchBacklog(ask func() (waiting, judges int, oldest time.Duration, err error)) {
	m.registry.MustRegister(prometheus.CollectorFunc(func(gauges chan<- prometheus.Metric) {
		if waiting, judges, oldest, err := ask(); err == nil {
			gauges <- prometheus.MustNewConstMetric(waitingDesc, prometheus.GaugeValue, float64(waiting))
			gauges <- prometheus.MustNewConstMetric(oldestDesc, prometheus.GaugeValue, oldest.Seconds())
			gauges <- prometheus.MustNewConstMetric(judgesDesc, prometheus.GaugeValue, float64(judges))
		}
	}))
}
