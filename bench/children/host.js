const methods = {
  ...(await import(`./${process.argv[2]}.js`)),
  cpu: () => process.cpuUsage().user + process.cpuUsage().system,
  stop: () => process.exit(),
};

const answer = async ({ method, args }) => process.send({ result: await methods[method](...args) });

process.on("message", (message) => void answer(message));
process.on("disconnect", methods.stop);
