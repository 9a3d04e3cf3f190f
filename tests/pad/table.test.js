import assert from "node:assert/strict";
import { test } from "node:test";
import { Figure } from "../../trainer/ui/pad/static/table/figure.js";
import { Hand } from "../../trainer/ui/pad/static/table/hand.js";
import { sought, soughtFor } from "../../trainer/ui/pad/static/table/keyboard.js";

const stack = (tag) => ({ sort: "stack", tag, tags: [tag], at: tag, lammer: "none" });
const spot = (...tags) => ({ sort: "spot", tag: tags[0], tags });
const [COME, SIX, ON_THE_SIX] = [stack("0:come"), stack("1:come 6"), spot("1:come 6", "1:come odds 6")];
const PUCK = { sort: "puck", tag: "puck", tags: ["puck"] };

// `isRight` stands in for the sheet.
function handOnATable(isRight = () => true) {
  const [log, advice] = [[], []];
  const all = { spot: [ON_THE_SIX], "puck place": ["10", "12"].map((tag) => ({ tag })) };
  const felt = { hold() {}, mark() {}, targets: (sort) => all[sort] };
  const act = (...action) => log.push(action) && isRight(action);
  const hand = new Hand(felt, new Figure({ value: "", maxLength: 24 }), {
    act,
    advise: (words) => advice.push(words),
    paint() {},
    makeCall: () => true,
  });
  const type = (figure) => [...figure].map((digit) => hand.figure.type(digit));
  return { hand, log, advice, type };
}

test("reaching for the next bet puts down the figure before it", () => {
  const { hand, log, type } = handOnATable();
  hand.tap(SIX);
  type("7.50");
  hand.tap(COME);
  hand.tap(ON_THE_SIX);
  assert.deepEqual(log, [
    ["pay", "1:come 6", 750],
    ["move", "0:come", "1:come 6"],
  ]);
});

test("odds are set on their flat bet, whether the figure comes first or last", () => {
  const { hand, log, type } = handOnATable();
  hand.tap(SIX);
  type("25");
  hand.intend("odds");
  hand.tap(SIX);
  hand.intend("odds");
  type("25");
  hand.commit();
  assert.deepEqual(log, Array(2).fill(["set", "1:come odds 6", 2500]));
});

test("odds go back apart from their flat bet, and a second Off lifts the lammer", () => {
  const { hand, log } = handOnATable();
  const odds = stack("1:come odds 6");
  for (const lammer of ["none", "off"]) {
    hand.tap({ ...odds, lammer });
    hand.lammer("off");
  }
  hand.tap(odds);
  hand.handBack();
  hand.tap(SIX);
  hand.work("take");
  assert.deepEqual(log, [
    ["lammer", "1:come odds 6", "off"],
    ["lammer", "1:come odds 6", "none"],
    ["down", "1:come odds 6", null],
    ["take", "1:come 6", null],
  ]);
});

test("a miss stops a sweep", () => {
  const { hand, log } = handOnATable(() => false);
  assert.equal(hand.sweep([COME, SIX]), false);
  assert.deepEqual(log, [["take", "0:come", null]]);
});

test("a figure that cannot be used stays in hand, with the reason", () => {
  const { hand, log, advice, type } = handOnATable();
  hand.tap(PUCK);
  type("7");
  hand.tap(SIX);
  assert.deepEqual([hand.held, log, advice], [PUCK, [], ["The puck has no place on 7."]]);
  hand.figure.erase();
  type("10");
  hand.commit();
  assert.deepEqual(log, [["puck", "", "10"]]);
});

test("a search takes a number whole, and prefers the plainest name", () => {
  const targets = ["Place 12, player 1", "Place 10, player 2", "Don't pass, player 3", "Pass, player 4", "Hard 10"];
  const found = (text) =>
    sought(
      targets.map((says) => ({ says })),
      text,
    )?.says;
  assert.deepEqual(["10", "1", "pa", "dont", "h 10"].map(found), [
    targets[1],
    undefined,
    targets[3],
    targets[2],
    targets[4],
  ]);
});

test("a search takes the player after the bet, and never mistakes a box for a player", () => {
  const names = [
    "place 6, player 4",
    "place 6, player 6",
    "pass, player 1",
    "pass, player 2",
    "C&E, player 8 on second",
    "C&E, player 4 on second",
    "C&E, player 4 on third",
  ];
  const targets = names.map((says) => ({ says }));
  const wanted = {
    "place 6": 0,
    "6 6": 1,
    "pass 2": 3,
    "pass player 2": 3,
    "c&e 4": 5,
    "c e 4 t": 6,
    "place 4": -1,
    "pass 3": -1,
    2: -1,
  };
  for (const [text, at] of Object.entries(wanted)) assert.equal(targets.indexOf(sought(targets, text)), at, text);
});

test("a spot is found by any of the bets that stand on it", () => {
  const behind = { says: "don't come on the 9, player 8", names: ["don't come on the 9", "lay 9"] };
  const place = { says: "place 9, player 8", names: ["place 9"] };
  assert.equal(sought([behind, place], "lay 9 8"), behind);
  assert.equal(sought([behind, place], "9"), place);
});

test("a number takes the bet in hand to its own kind of spot", () => {
  const names = ["place 10, player 4", "come on the 10, player 4", "don't come on the 10, player 4"];
  const spots = names.map((says) => ({ says }));
  const moved = (says, text = "10 4") => spots.indexOf(soughtFor(spots, text, { says }));
  assert.deepEqual([moved("place 5, player 4"), moved("come, player 4"), moved("don't come, player 4")], [0, 1, 2]);
  assert.equal(moved("come, player 4", "place 10 4"), 0);
});
