package check

import (
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// cronJobName leaves room for the eleven characters that the name of each Job adds.
func cronJobName(n *node) {
	dnsName(n)
	n.longest(52)
}

func cronJobSpec(n *node) {
	n.need("schedule", schedule)
	n.may("timeZone", notEmpty, timeZone)
	n.counts("startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit")
	n.need("jobTemplate", spec(func(job *node) {
		jobSpec(job)
		indexedNeedsCompletions(job)
		job.forbid("in a CronJob", "selector", "manualSelector")
	}))
}

// schedule uses the parser that the server uses.
func schedule(n *node) {
	s, _ := n.text()
	if strings.Contains(s, "TZ") {
		n.reject("cannot name a time zone; set timeZone")
		return
	}
	if _, err := cron.ParseStandard(s); s == "" || err == nil {
		return
	}
	fields := strings.Fields(s)
	names := []string{"minute (0-59)", "hour (0-23)", "day of the month (1-31)", "month (1-12)", "day of the week (0-6)"}
	if strings.HasPrefix(s, "@") {
		n.reject(`is not @hourly, @daily, @weekly, @monthly, @yearly or, say, "@every 90m"`)
		return
	}
	if len(fields) != len(names) {
		n.reject("must have five fields: minute, hour, day of the month, month and day of the week")
		return
	}
	for i, field := range fields {
		alone := strings.Repeat("* ", i) + field + strings.Repeat(" *", len(fields)-1-i)
		if _, err := cron.ParseStandard(" " + alone); err != nil {
			n.reject("has a bad " + names[i])
		}
	}
}

// timeZone refuses what cannot be a zone. One that only this machine lacks may be new, and draws a warning.
func timeZone(n *node) {
	s, _ := n.text()
	wellFormed := !strings.EqualFold(s, "Local") && madeOf(s, letters+digits+"/._+-")
	if s == "" || wellFormed && isZone(s) {
		return
	}
	const predicate = `is not a time zone such as "Europe/Berlin" or "UTC"`
	switch meant := respellZone(s); {
	case meant != s && !strings.EqualFold(s, "Local") && isZone(meant):
		n.reject("is not a time zone" + n.suggest(meant))
	case !wellFormed:
		n.reject(predicate)
	case !isZone("US/Pacific"): // this machine has no full list of zones
	case !strings.Contains(s, "/"):
		n.reject(predicate)
	default:
		n.warn(n.show() + " is not a time zone that this machine knows")
	}
}

func isZone(name string) bool {
	_, err := time.LoadLocation(name)
	return err == nil
}

// respellZone writes a name as most zones are written, as in America/New_York.
func respellZone(s string) string {
	parts := strings.Split(s, "/")
	for i, part := range parts {
		titled := words(part)
		for j, word := range titled {
			titled[j] = strings.ToUpper(word[:1]) + word[1:]
		}
		parts[i] = strings.Join(titled, "_")
	}
	return strings.Join(parts, "/")
}
