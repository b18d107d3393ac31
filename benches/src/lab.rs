//! Runs criterion, and keeps each fastest sample for the tables: other load only ever adds time.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

const SAMPLES: usize = 20;

pub struct Figure {
    pub table: String,
    pub column: String,
    pub row: String,
    pub time: f64,
}

pub struct Lab {
    criterion: Criterion,
    tables: Vec<String>,
    pub figures: Vec<Figure>,
    table: String,
    column: String,
}

impl Lab {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(30))
            .measurement_time(Duration::from_millis(200))
            .sample_size(SAMPLES)
            .nresamples(1001);
        let tables = std::env::args().skip(1).collect();
        Self { criterion, tables, figures: Vec::new(), table: String::new(), column: String::new() }
    }

    /// Directs the next figures to a column. False if the command line leaves its table out.
    pub fn select(&mut self, table: &str, column: &str) -> bool {
        (self.table, self.column) = (table.into(), column.into());
        self.tables.is_empty() || self.tables.iter().any(|wanted| table.starts_with(wanted))
    }

    /// Records the time of `work`, divided by the `items` that it handles. While tuning, set `ROWS`
    /// to parts of the rows' names, apart by commas.
    pub fn time(&mut self, row: &str, items: usize, mut work: impl FnMut()) {
        if std::env::var("ROWS").is_ok_and(|rows| !rows.split(',').any(|it| row.contains(it))) {
            return;
        }
        let mut samples = Vec::new();
        let mut group = self.criterion.benchmark_group(format!("{}, {}", self.table, self.column));
        group.sampling_mode(SamplingMode::Flat).bench_function(row, |bencher| {
            bencher.iter_custom(|runs| {
                let start = Instant::now();
                (0..runs).for_each(|_| work());
                let elapsed = start.elapsed();
                samples.push(elapsed.as_secs_f64() * 1e9 / (runs as f64 * items as f64));
                elapsed
            });
        });
        group.finish();
        let time = samples.into_iter().rev().take(SAMPLES).fold(f64::MAX, f64::min);
        self.record(row, time);
    }

    /// For work that may be too slow for criterion's twenty samples. The figure is in µs.
    pub fn time_long(&mut self, row: &str, mut work: impl FnMut()) {
        let (start, mut fastest) = (Instant::now(), f64::MAX);
        while start.elapsed() < Duration::from_millis(200) {
            let run = Instant::now();
            work();
            fastest = fastest.min(run.elapsed().as_secs_f64() * 1e6);
        }
        self.record(row, fastest);
    }

    /// The slowest of several short jobs, each at its fastest of a few runs. The figure is in µs.
    pub fn time_slowest(&mut self, row: &str, jobs: &[impl Fn()]) {
        let once = |job: &dyn Fn()| {
            let start = Instant::now();
            job();
            start.elapsed()
        };
        let slowest = jobs.iter().filter_map(|job| (0..10).map(|_| once(job)).min()).max();
        self.record(row, slowest.unwrap_or_default().as_secs_f64() * 1e6);
    }

    fn record(&mut self, row: &str, time: f64) {
        let (table, column, row) = (self.table.clone(), self.column.clone(), row.to_owned());
        let is_same =
            |old: &&mut Figure| (&old.table, &old.column, &old.row) == (&table, &column, &row);
        match self.figures.iter_mut().find(is_same) {
            Some(old) => old.time = old.time.min(time),
            None => self.figures.push(Figure { table, column, row, time }),
        }
    }

    pub fn print_tables(&self) {
        for table in distinct(self.figures.iter().map(|figure| &*figure.table)) {
            let figures = || self.figures.iter().filter(|figure| figure.table == table);
            let columns = distinct(figures().map(|figure| &*figure.column));
            println!(
                "\n| {table} | {} |\n|---|{}",
                columns.join(" | "),
                "--:|".repeat(columns.len())
            );
            for row in distinct(figures().map(|figure| &*figure.row)) {
                let cell = |column: &&str| {
                    let figure =
                        figures().find(|figure| figure.row == row && figure.column == *column);
                    figure.map_or(String::new(), |Figure { time, .. }| {
                        format!("{time:.0$}", if *time < 100.0 { 2 } else { 0 })
                    })
                };
                println!(
                    "| {row} | {} |",
                    columns.iter().map(cell).collect::<Vec<_>>().join(" | ")
                );
            }
        }
    }
}

pub fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.fold(Vec::new(), |mut seen, name| {
        if !seen.contains(&name) {
            seen.push(name);
        }
        seen
    })
}
