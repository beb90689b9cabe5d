<document>
  <sentences docid="written_fs14">
    <amr id="written_fs14.1" order="1" />
    <amr id="written_fs14.2" order="2" />
    <amr id="written_fs14.3" order="3" />
    <amr id="written_fs14.4" order="4" />
    <amr id="written_fs14.5" order="5" />
    <amr id="written_fs14.6" order="6" />
    <amr id="written_fs14.7" order="7" />
    <amr id="written_fs14.8" order="8" />
    <amr id="written_fs14.9" order="9" />
    <amr id="written_fs14.10" order="10" />
    <amr id="written_fs14.11" order="11" />
    <amr id="written_fs14.12" order="12" />
    <amr id="written_fs14.13" order="13" />
    <amr id="written_fs14.14" order="14" />
    <amr id="written_fs14.15" order="15" />
    <amr id="written_fs14.16" order="16" />
    <amr id="written_fs14.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs14.1" variable="b" concept="bank" />
        <mention id="written_fs14.3" variable="i2" concept="institution" />
        <implicitrole id="written_fs14.3" parentvariable="i" parentconcept="indict-01" argument="ARG1" />
        <mention id="written_fs14.10" variable="c2" concept="company" />
        <implicitrole id="written_fs14.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fs14.15" variable="t" concept="they" />
        <mention id="written_fs14.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs14.1" variable="l2" concept="launder-01" />
        <implicitrole id="written_fs14.2" parentvariable="p" parentconcept="prosecute-01" argument="ARG2" />
        <implicitrole id="written_fs14.7" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <implicitrole id="written_fs14.14" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs14.1" variable="f" concept="fine" />
        <mention id="written_fs14.14" variable="f" concept="fine" />
        <mention id="written_fs14.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs14.3" variable="f" concept="fail-01" />
        <implicitrole id="written_fs14.3" parentvariable="e2" parentconcept="endanger-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs14.3" variable="s" concept="system" />
        <mention id="written_fs14.12" variable="s3" concept="system" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs14.3" variable="g" concept="government-organization" />
        <mention id="written_fs14.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs14.5" variable="w" concept="woman" />
        <mention id="written_fs14.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs14.5" variable="i" concept="i" />
        <mention id="written_fs14.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs14.7" variable="i" concept="i" />
        <mention id="written_fs14.8" variable="i" concept="i" />
        <mention id="written_fs14.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs14.8" variable="a3" concept="acquit-01" />
        <implicitrole id="written_fs14.8" parentvariable="s" parentconcept="scare-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs14.9" variable="f" concept="firm" />
        <implicitrole id="written_fs14.9" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs14.11" variable="p" concept="person" />
        <implicitrole id="written_fs14.11" parentvariable="r" parentconcept="rid-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs14.16" variable="b" concept="break-up-08" />
        <mention id="written_fs14.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
