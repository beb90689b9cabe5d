<document>
  <sentences docid="written_fh31">
    <amr id="written_fh31.1" order="1" />
    <amr id="written_fh31.2" order="2" />
    <amr id="written_fh31.3" order="3" />
    <amr id="written_fh31.4" order="4" />
    <amr id="written_fh31.5" order="5" />
    <amr id="written_fh31.6" order="6" />
    <amr id="written_fh31.7" order="7" />
    <amr id="written_fh31.8" order="8" />
    <amr id="written_fh31.9" order="9" />
    <amr id="written_fh31.10" order="10" />
    <amr id="written_fh31.11" order="11" />
    <amr id="written_fh31.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh31.1" variable="g" concept="gym" />
        <mention id="written_fh31.2" variable="t" concept="they" />
        <implicitrole id="written_fh31.2" parentvariable="s2" parentconcept="sign-02" argument="ARG2" />
        <implicitrole id="written_fh31.3" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_fh31.7" variable="t" concept="they" />
        <implicitrole id="written_fh31.8" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fh31.11" variable="t3" concept="they" />
        <implicitrole id="written_fh31.12" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh31.1" variable="i" concept="i" />
        <mention id="written_fh31.2" variable="i" concept="i" />
        <mention id="written_fh31.3" variable="i" concept="i" />
        <mention id="written_fh31.7" variable="y" concept="you" />
        <implicitrole id="written_fh31.8" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fh31.10" variable="i" concept="i" />
        <mention id="written_fh31.11" variable="y" concept="you" />
        <mention id="written_fh31.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh31.3" variable="s" concept="salesman" />
        <mention id="written_fh31.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh31.3" variable="p" concept="possible-01" />
        <mention id="written_fh31.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh31.6" variable="r" concept="rule-01" />
        <mention id="written_fh31.7" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh31.8" variable="p" concept="pay-01" />
        <mention id="written_fh31.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh31.8" variable="p2" concept="person" />
        <mention id="written_fh31.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh31.8" variable="w" concept="wreck-01" />
        <implicitrole id="written_fh31.9" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
