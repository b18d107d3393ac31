//! `calls ADDRESS` reads a probe's instruction trace on stdin. For the calls to the function at
//! that address, it prints the mean and the most instructions, and the most bytes of stack.

use std::{env, error::Error, io};

struct Call {
    site: u64,
    stack_top: u64,
    instructions: u64,
    stack: u64,
}

/// The hexadecimal number after one of the labels that QEMU and `trace_avr.c` print.
fn register(line: &str, labels: [&str; 2]) -> Option<u64> {
    let (_, rest) = labels.iter().find_map(|label| line.split_once(label))?;
    u64::from_str_radix(rest.split_whitespace().next()?, 16).ok()
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, address] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: calls ADDRESS".into());
    };
    // The lowest bit of an Arm function's address only marks it as Thumb code.
    let entry = u64::from_str_radix(address, 16)? & !1;

    let (mut calls, mut current) = (Vec::new(), None::<Call>);
    let (mut counter, mut pointer, mut previous) = (None, None, 0);
    for line in io::stdin().lines() {
        let line = line?;
        counter = counter.or(register(&line, ["R15=", " pc "]));
        pointer = pointer.or(register(&line, ["R13=", "/sp "]));
        let (Some(pc), Some(sp)) = (counter, pointer) else { continue };
        (counter, pointer) = (None, None);

        calls.extend(current.take_if(|call| call.site < pc && pc <= call.site + 4));
        if pc == entry {
            current = Some(Call { site: previous, stack_top: sp, instructions: 0, stack: 0 });
        }
        if let Some(call) = &mut current {
            call.instructions += 1;
            call.stack = call.stack.max(call.stack_top.saturating_sub(sp));
        }
        previous = pc;
    }

    if calls.is_empty() {
        return Err("the trace has no calls".into());
    }
    let mean = calls.iter().map(|call| call.instructions).sum::<u64>().div_ceil(calls.len() as u64);
    let most = |of: fn(&Call) -> u64| calls.iter().map(of).max().unwrap_or(0);
    println!("{mean} {} {}", most(|call| call.instructions), most(|call| call.stack));
    Ok(())
}
