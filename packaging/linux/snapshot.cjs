// conda-forge's Node lacks the usual start-up snapshot, which costs it 90 ms. One is made from this file.
const modules = 'assert crypto events fs net os path stream timers/promises url util v8';
for (const name of modules.split(' ')) require(name);
