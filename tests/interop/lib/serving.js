// A site that lasts for one test.
'use strict';
const { Site } = require('./site');

async function serve(test, content) {
  const site = await Site.start(content);
  test.after(() => site.close());
  return site;
}

module.exports = { serve };
