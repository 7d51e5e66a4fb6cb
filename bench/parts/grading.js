import { child } from "../measure.js";

export async function* grading() {
  const [usual, tenfold] = [child("worlds"), child("worlds")];
  await usual.generate({});
  await tenfold.generate({ scale: 10 });
  const [small, large] = [await usual.grading(0), await tenfold.grading(0)];
  const beside = { unit: "ms", peer: "`saas`" };
  yield {
    work: "Grading a kickoff in ten times the rows",
    ours: large.later,
    theirs: small.later,
    most: 1.5,
    ...beside,
  };
  yield { work: "The first such grade, which builds indexes", ours: large.first, theirs: small.first, ...beside };
  const [few, many] = [await usual.grading(200), await usual.grading(2000)];
  yield { work: "Grading 2,000 writes", unit: "ms", ours: many.later, peer: "200", theirs: few.later, most: 12 };
  await Promise.all([usual.stop(), tenfold.stop()]);
}
