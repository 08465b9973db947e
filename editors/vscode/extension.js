const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const FILES = "**/*.{yaml,yml,json,tf,tofu,tfvars,tpl,template,cfn,go}";

let client;

exports.activate = async (context) => {
  const watcher = vscode.workspace.createFileSystemWatcher(FILES);
  context.subscriptions.push(watcher);
  client = new LanguageClient(
    "changelint",
    { command: vscode.workspace.getConfiguration("changelint").get("path"), args: ["lsp"] },
    { documentSelector: [{ scheme: "file", pattern: FILES }], synchronize: { fileEvents: watcher } },
  );
  await client.start();
};

exports.deactivate = () => client?.stop();
