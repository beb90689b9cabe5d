<document>
  <sentences docid="written_na16">
    <amr id="written_na16.1" order="1" />
    <amr id="written_na16.2" order="2" />
    <amr id="written_na16.3" order="3" />
    <amr id="written_na16.4" order="4" />
    <amr id="written_na16.5" order="5" />
    <amr id="written_na16.6" order="6" />
    <amr id="written_na16.7" order="7" />
    <amr id="written_na16.8" order="8" />
    <amr id="written_na16.9" order="9" />
    <amr id="written_na16.10" order="10" />
    <amr id="written_na16.11" order="11" />
    <amr id="written_na16.12" order="12" />
    <amr id="written_na16.13" order="13" />
    <amr id="written_na16.14" order="14" />
    <amr id="written_na16.15" order="15" />
    <amr id="written_na16.16" order="16" />
    <amr id="written_na16.17" order="17" />
    <amr id="written_na16.18" order="18" />
    <amr id="written_na16.19" order="19" />
    <amr id="written_na16.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na16.2" variable="y" concept="you" />
        <mention id="written_na16.2" variable="y2" concept="you" />
        <mention id="written_na16.3" variable="y" concept="you" />
        <implicitrole id="written_na16.5" parentvariable="p" parentconcept="phone-01" argument="ARG0" />
        <mention id="written_na16.6" variable="y" concept="you" />
        <mention id="written_na16.7" variable="y" concept="you" />
        <mention id="written_na16.8" variable="y" concept="you" />
        <mention id="written_na16.9" variable="y" concept="you" />
        <mention id="written_na16.10" variable="y" concept="you" />
        <implicitrole id="written_na16.11" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_na16.12" variable="y" concept="you" />
        <mention id="written_na16.12" variable="y2" concept="you" />
        <mention id="written_na16.13" variable="y" concept="you" />
        <mention id="written_na16.14" variable="y" concept="you" />
        <mention id="written_na16.14" variable="y2" concept="you" />
        <mention id="written_na16.15" variable="y" concept="you" />
        <mention id="written_na16.16" variable="y" concept="you" />
        <implicitrole id="written_na16.17" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="written_na16.19" variable="y" concept="you" />
        <mention id="written_na16.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na16.2" variable="p" concept="person" />
        <mention id="written_na16.3" variable="p" concept="person" />
        <mention id="written_na16.5" variable="p4" concept="person" />
        <implicitrole id="written_na16.5" parentvariable="d" parentconcept="date-02" argument="ARG1" />
        <mention id="written_na16.8" variable="p" concept="person" />
        <mention id="written_na16.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na16.2" variable="p2" concept="person" />
        <mention id="written_na16.3" variable="o" concept="other" />
        <mention id="written_na16.5" variable="p3" concept="person" />
        <mention id="written_na16.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na16.3" variable="h" concept="have-03" />
        <mention id="written_na16.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na16.5" variable="p2" concept="person" />
        <mention id="written_na16.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na16.5" variable="t" concept="thing" />
        <implicitrole id="written_na16.6" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na16.7" variable="s" concept="story" />
        <mention id="written_na16.8" variable="i" concept="it" />
        <mention id="written_na16.17" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na16.10" variable="s" concept="speech" />
        <implicitrole id="written_na16.11" parentvariable="c" parentconcept="cut-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na16.10" variable="s2" concept="someone" />
        <mention id="written_na16.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na16.14" variable="m" concept="microphone" />
        <mention id="written_na16.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na16.16" variable="g2" concept="guest" />
        <implicitrole id="written_na16.16" parentvariable="i" parentconcept="introduce-01" argument="ARG2" />
        <implicitrole id="written_na16.17" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_na16.18" variable="g" concept="guest" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na16.19" variable="p" concept="person" />
        <mention id="written_na16.19" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
