<document>
  <sentences docid="written_fv08">
    <amr id="written_fv08.1" order="1" />
    <amr id="written_fv08.2" order="2" />
    <amr id="written_fv08.3" order="3" />
    <amr id="written_fv08.4" order="4" />
    <amr id="written_fv08.5" order="5" />
    <amr id="written_fv08.6" order="6" />
    <amr id="written_fv08.7" order="7" />
    <amr id="written_fv08.8" order="8" />
    <amr id="written_fv08.9" order="9" />
    <amr id="written_fv08.10" order="10" />
    <amr id="written_fv08.11" order="11" />
    <amr id="written_fv08.12" order="12" />
    <amr id="written_fv08.13" order="13" />
    <amr id="written_fv08.14" order="14" />
    <amr id="written_fv08.15" order="15" />
    <amr id="written_fv08.16" order="16" />
    <amr id="written_fv08.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv08.1" variable="i" concept="i" />
        <mention id="written_fv08.2" variable="i" concept="i" />
        <mention id="written_fv08.3" variable="i" concept="i" />
        <implicitrole id="written_fv08.3" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <mention id="written_fv08.4" variable="i" concept="i" />
        <mention id="written_fv08.5" variable="i" concept="i" />
        <implicitrole id="written_fv08.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fv08.7" variable="i" concept="i" />
        <mention id="written_fv08.8" variable="y" concept="you" />
        <mention id="written_fv08.9" variable="y" concept="you" />
        <mention id="written_fv08.10" variable="y" concept="you" />
        <mention id="written_fv08.12" variable="y" concept="you" />
        <mention id="written_fv08.12" variable="y2" concept="you" />
        <mention id="written_fv08.13" variable="y" concept="you" />
        <mention id="written_fv08.14" variable="y" concept="you" />
        <mention id="written_fv08.15" variable="i" concept="i" />
        <mention id="written_fv08.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv08.1" variable="p" concept="person" />
        <mention id="written_fv08.2" variable="s" concept="she" />
        <mention id="written_fv08.3" variable="s2" concept="she" />
        <implicitrole id="written_fv08.3" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fv08.5" variable="s2" concept="she" />
        <mention id="written_fv08.5" variable="p2" concept="person" />
        <mention id="written_fv08.6" variable="s2" concept="she" />
        <mention id="written_fv08.8" variable="s" concept="she" />
        <implicitrole id="written_fv08.8" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <mention id="written_fv08.11" variable="s" concept="she" />
        <mention id="written_fv08.12" variable="s2" concept="she" />
        <implicitrole id="written_fv08.12" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_fv08.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv08.1" variable="l" concept="loan-01" />
        <implicitrole id="written_fv08.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_fv08.7" variable="l" concept="loan-01" />
        <mention id="written_fv08.8" variable="i" concept="it" />
        <mention id="written_fv08.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv08.1" variable="c" concept="car" />
        <mention id="written_fv08.7" variable="c" concept="car" />
        <mention id="written_fv08.9" variable="c" concept="car" />
        <implicitrole id="written_fv08.10" parentvariable="r" parentconcept="repossess-01" argument="ARG1" />
        <mention id="written_fv08.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv08.3" variable="h" concept="house" />
        <mention id="written_fv08.4" variable="p2" concept="place" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv08.4" variable="w" concept="we" />
        <mention id="written_fv08.17" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv08.5" variable="p" concept="person" />
        <mention id="written_fv08.13" variable="p3" concept="person" />
        <mention id="written_fv08.14" variable="s2" concept="she" />
        <mention id="written_fv08.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv08.6" variable="p" concept="person" />
        <mention id="written_fv08.17" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv08.9" variable="t3" concept="title" />
        <mention id="written_fv08.16" variable="t" concept="title" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv08.13" variable="p" concept="possible-01" />
        <mention id="written_fv08.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv08.17" variable="p" concept="pay-01" />
        <implicitrole id="written_fv08.17" parentvariable="q" parentconcept="quiet-04" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
