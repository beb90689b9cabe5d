<document>
  <sentences docid="written_ft10">
    <amr id="written_ft10.1" order="1" />
    <amr id="written_ft10.2" order="2" />
    <amr id="written_ft10.3" order="3" />
    <amr id="written_ft10.4" order="4" />
    <amr id="written_ft10.5" order="5" />
    <amr id="written_ft10.6" order="6" />
    <amr id="written_ft10.7" order="7" />
    <amr id="written_ft10.8" order="8" />
    <amr id="written_ft10.9" order="9" />
    <amr id="written_ft10.10" order="10" />
    <amr id="written_ft10.11" order="11" />
    <amr id="written_ft10.12" order="12" />
    <amr id="written_ft10.13" order="13" />
    <amr id="written_ft10.14" order="14" />
    <amr id="written_ft10.15" order="15" />
    <amr id="written_ft10.16" order="16" />
    <amr id="written_ft10.17" order="17" />
    <amr id="written_ft10.18" order="18" />
    <amr id="written_ft10.19" order="19" />
    <amr id="written_ft10.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft10.1" variable="i" concept="i" />
        <mention id="written_ft10.2" variable="i" concept="i" />
        <mention id="written_ft10.3" variable="i" concept="i" />
        <mention id="written_ft10.4" variable="i" concept="i" />
        <mention id="written_ft10.6" variable="y" concept="you" />
        <mention id="written_ft10.10" variable="i" concept="i" />
        <mention id="written_ft10.11" variable="i" concept="i" />
        <mention id="written_ft10.12" variable="i" concept="i" />
        <mention id="written_ft10.18" variable="y" concept="you" />
        <mention id="written_ft10.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft10.1" variable="f" concept="follow-01" />
        <mention id="written_ft10.4" variable="i2" concept="it" />
        <mention id="written_ft10.5" variable="i" concept="incident" />
        <mention id="written_ft10.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft10.1" variable="s" concept="store" />
        <implicitrole id="written_ft10.3" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_ft10.1" parentvariable="f" parentconcept="follow-01" argument="ARG0" />
        <mention id="written_ft10.3" variable="p" concept="person" />
        <mention id="written_ft10.20" variable="c" concept="clerk" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft10.4" variable="s" concept="she" />
        <mention id="written_ft10.4" variable="p2" concept="person" />
        <mention id="written_ft10.11" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft10.4" variable="r" concept="respond-01" />
        <implicitrole id="written_ft10.5" parentvariable="w" parentconcept="wear-down-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft10.7" variable="i" concept="i" />
        <mention id="written_ft10.7" variable="i2" concept="i" />
        <mention id="written_ft10.8" variable="i" concept="i" />
        <mention id="written_ft10.10" variable="y" concept="you" />
        <mention id="written_ft10.18" variable="i" concept="i" />
        <mention id="written_ft10.19" variable="i" concept="i" />
        <mention id="written_ft10.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft10.8" variable="r" concept="racism" />
        <implicitrole id="written_ft10.8" parentvariable="f" parentconcept="find-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft10.9" variable="c" concept="change-01" />
        <mention id="written_ft10.12" variable="c" concept="change-01" />
        <mention id="written_ft10.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft10.9" variable="t" concept="thing" />
        <mention id="written_ft10.12" variable="t" concept="thing" />
        <mention id="written_ft10.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft10.14" variable="w2" concept="we" />
        <mention id="written_ft10.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft10.14" variable="p" concept="person" />
        <mention id="written_ft10.15" variable="s2" concept="she" />
        <mention id="written_ft10.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft10.14" variable="c2" concept="code" />
        <mention id="written_ft10.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft10.17" variable="s" concept="study-01" />
        <mention id="written_ft10.18" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
