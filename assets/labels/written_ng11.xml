<document>
  <sentences docid="written_ng11">
    <amr id="written_ng11.1" order="1" />
    <amr id="written_ng11.2" order="2" />
    <amr id="written_ng11.3" order="3" />
    <amr id="written_ng11.4" order="4" />
    <amr id="written_ng11.5" order="5" />
    <amr id="written_ng11.6" order="6" />
    <amr id="written_ng11.7" order="7" />
    <amr id="written_ng11.8" order="8" />
    <amr id="written_ng11.9" order="9" />
    <amr id="written_ng11.10" order="10" />
    <amr id="written_ng11.11" order="11" />
    <amr id="written_ng11.12" order="12" />
    <amr id="written_ng11.13" order="13" />
    <amr id="written_ng11.14" order="14" />
    <amr id="written_ng11.15" order="15" />
    <amr id="written_ng11.16" order="16" />
    <amr id="written_ng11.17" order="17" />
    <amr id="written_ng11.18" order="18" />
    <amr id="written_ng11.19" order="19" />
    <amr id="written_ng11.20" order="20" />
    <amr id="written_ng11.21" order="21" />
    <amr id="written_ng11.22" order="22" />
    <amr id="written_ng11.23" order="23" />
    <amr id="written_ng11.24" order="24" />
    <amr id="written_ng11.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng11.1" variable="p" concept="person" />
        <mention id="written_ng11.2" variable="h" concept="he" />
        <mention id="written_ng11.4" variable="h" concept="he" />
        <mention id="written_ng11.9" variable="p" concept="person" />
        <mention id="written_ng11.10" variable="h" concept="he" />
        <mention id="written_ng11.11" variable="h" concept="he" />
        <mention id="written_ng11.17" variable="p" concept="person" />
        <mention id="written_ng11.19" variable="i" concept="i" />
        <mention id="written_ng11.22" variable="h" concept="he" />
        <mention id="written_ng11.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng11.1" variable="p2" concept="person" />
        <implicitrole id="written_ng11.2" parentvariable="r2" parentconcept="remark-01" argument="ARG0" />
        <implicitrole id="written_ng11.2" parentvariable="t" parentconcept="toast-01" argument="ARG0" />
        <mention id="written_ng11.5" variable="d2" concept="dictator" />
        <mention id="written_ng11.8" variable="p" concept="person" />
        <mention id="written_ng11.9" variable="p2" concept="person" />
        <mention id="written_ng11.13" variable="p5" concept="person" />
        <implicitrole id="written_ng11.14" parentvariable="r3" parentconcept="respect-01" argument="ARG1" />
        <mention id="written_ng11.15" variable="p" concept="person" />
        <mention id="written_ng11.19" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng11.1" variable="i2" concept="improve-01" />
        <mention id="written_ng11.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng11.2" variable="r" concept="remove-01" />
        <implicitrole id="written_ng11.3" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng11.6" variable="l" concept="lake" />
        <mention id="written_ng11.23" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng11.7" variable="p" concept="person" />
        <mention id="written_ng11.8" variable="p2" concept="person" />
        <mention id="written_ng11.8" variable="s2" concept="she" />
        <mention id="written_ng11.13" variable="p" concept="person" />
        <mention id="written_ng11.14" variable="p2" concept="person" />
        <mention id="written_ng11.20" variable="t" concept="thing" />
        <mention id="written_ng11.20" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng11.7" variable="b2" concept="boy" />
        <mention id="written_ng11.10" variable="w" concept="woman" />
        <mention id="written_ng11.11" variable="s" concept="she" />
        <mention id="written_ng11.12" variable="s" concept="she" />
        <mention id="written_ng11.14" variable="p" concept="person" />
        <mention id="written_ng11.17" variable="p2" concept="person" />
        <mention id="written_ng11.18" variable="s2" concept="she" />
        <mention id="written_ng11.20" variable="i" concept="i" />
        <mention id="written_ng11.22" variable="s" concept="she" />
        <mention id="written_ng11.24" variable="y" concept="you" />
        <mention id="written_ng11.25" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng11.8" variable="b" concept="bridge" />
        <mention id="written_ng11.9" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng11.8" variable="s" concept="say-01" />
        <implicitrole id="written_ng11.13" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng11.16" variable="p" concept="person" />
        <mention id="written_ng11.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng11.16" variable="a2" concept="agree-01" />
        <implicitrole id="written_ng11.16" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng11.21" variable="w" concept="we" />
        <mention id="written_ng11.23" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
