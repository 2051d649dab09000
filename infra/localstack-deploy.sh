#!/bin/sh
# Runs inside the LocalStack container. Deploys the assembly in the folder $1,
# which `cdk synth -c target=localstack` made, with no bootstrap stack.
set -eu
cd "$1"

awslocal s3api head-bucket --bucket linklet-assets 2>/dev/null || awslocal s3 mb s3://linklet-assets
for jar in asset.*.jar; do
  awslocal s3 cp --quiet "$jar" "s3://linklet-assets/${jar#asset.}"
done

# LocalStack reports an alias as updated without moving it. The service stack holds no links, so it is made anew.
for template in *-Service.template.json; do
  awslocal cloudformation delete-stack --stack-name "${template%.template.json}"
  awslocal cloudformation wait stack-delete-complete --stack-name "${template%.template.json}"
done

# Only a template of up to 51,200 bytes can be sent without a bucket.
for template in *-Data.template.json *-Service.template.json; do
  awslocal cloudformation deploy --stack-name "${template%.template.json}" --template-file "$template" \
    --s3-bucket linklet-assets --capabilities CAPABILITY_IAM --no-fail-on-empty-changeset
done
