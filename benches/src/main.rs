//! Measures the library beside its rivals, then prints the tables. `benches/run` starts it.

mod chess;
mod command;
mod field;
mod growth;
mod hints;
mod lab;
mod leapers;
mod pairs;
mod positions;
mod routes;
mod search;
mod solver;
mod workload;

/// A busy spell on the machine can outlast one measurement, but seldom hits it in every round.
const ROUNDS: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut lab = lab::Lab::new();
    for _ in 0..ROUNDS {
        pairs::measure(&mut lab);
        growth::measure(&mut lab);
        field::measure(&mut lab);
        chess::measure(&mut lab);
        hints::measure(&mut lab);
        routes::measure(&mut lab);
        leapers::measure(&mut lab);
        solver::measure(&mut lab);
        positions::measure(&mut lab);
        command::measure(&mut lab)?;
    }
    growth::plot(&lab)?;
    lab.print_tables();
    Ok(())
}
