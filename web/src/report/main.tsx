document.body.append('No charts yet.');
