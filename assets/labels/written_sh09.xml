<document>
  <sentences docid="written_sh09">
    <amr id="written_sh09.1" order="1" />
    <amr id="written_sh09.2" order="2" />
    <amr id="written_sh09.3" order="3" />
    <amr id="written_sh09.4" order="4" />
    <amr id="written_sh09.5" order="5" />
    <amr id="written_sh09.6" order="6" />
    <amr id="written_sh09.7" order="7" />
    <amr id="written_sh09.8" order="8" />
    <amr id="written_sh09.9" order="9" />
    <amr id="written_sh09.10" order="10" />
    <amr id="written_sh09.11" order="11" />
    <amr id="written_sh09.12" order="12" />
    <amr id="written_sh09.13" order="13" />
    <amr id="written_sh09.14" order="14" />
    <amr id="written_sh09.15" order="15" />
    <amr id="written_sh09.16" order="16" />
    <amr id="written_sh09.17" order="17" />
    <amr id="written_sh09.18" order="18" />
    <amr id="written_sh09.19" order="19" />
    <amr id="written_sh09.20" order="20" />
    <amr id="written_sh09.21" order="21" />
    <amr id="written_sh09.22" order="22" />
    <amr id="written_sh09.23" order="23" />
    <amr id="written_sh09.24" order="24" />
    <amr id="written_sh09.25" order="25" />
    <amr id="written_sh09.26" order="26" />
    <amr id="written_sh09.27" order="27" />
    <amr id="written_sh09.28" order="28" />
    <amr id="written_sh09.29" order="29" />
    <amr id="written_sh09.30" order="30" />
    <amr id="written_sh09.31" order="31" />
    <amr id="written_sh09.32" order="32" />
    <amr id="written_sh09.33" order="33" />
    <amr id="written_sh09.34" order="34" />
    <amr id="written_sh09.35" order="35" />
    <amr id="written_sh09.36" order="36" />
    <amr id="written_sh09.37" order="37" />
    <amr id="written_sh09.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh09.1" variable="l" concept="lawyer" />
        <mention id="written_sh09.27" variable="p2" concept="person" />
        <mention id="written_sh09.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh09.1" variable="l2" concept="land" />
        <mention id="written_sh09.27" variable="l" concept="landing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh09.1" variable="w" concept="wall" />
        <mention id="written_sh09.2" variable="i" concept="it" />
        <mention id="written_sh09.24" variable="t3" concept="thing" />
        <mention id="written_sh09.30" variable="w2" concept="wall" />
        <mention id="written_sh09.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh09.2" variable="p" concept="person" />
        <mention id="written_sh09.3" variable="m" concept="miller" />
        <mention id="written_sh09.23" variable="m" concept="miller" />
        <mention id="written_sh09.24" variable="h" concept="he" />
        <mention id="written_sh09.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh09.2" variable="p2" concept="person" />
        <mention id="written_sh09.3" variable="m2" concept="major" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh09.3" variable="p" concept="person" />
        <mention id="written_sh09.4" variable="f" concept="former" />
        <mention id="written_sh09.5" variable="s3" concept="sir" />
        <mention id="written_sh09.8" variable="p" concept="person" />
        <mention id="written_sh09.8" variable="p2" concept="person" />
        <mention id="written_sh09.10" variable="s2" concept="sir" />
        <mention id="written_sh09.13" variable="i" concept="i" />
        <mention id="written_sh09.14" variable="i" concept="i" />
        <mention id="written_sh09.15" variable="h" concept="he" />
        <mention id="written_sh09.19" variable="h2" concept="he" />
        <mention id="written_sh09.20" variable="i2" concept="i" />
        <mention id="written_sh09.22" variable="s2" concept="sir" />
        <implicitrole id="written_sh09.26" parentvariable="a" parentconcept="argue-01" argument="ARG0" />
        <mention id="written_sh09.27" variable="h" concept="he" />
        <mention id="written_sh09.31" variable="p" concept="person" />
        <implicitrole id="written_sh09.31" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_sh09.32" variable="h" concept="he" />
        <mention id="written_sh09.33" variable="s3" concept="sir" />
        <mention id="written_sh09.35" variable="h" concept="he" />
        <mention id="written_sh09.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh09.3" variable="p2" concept="person" />
        <mention id="written_sh09.29" variable="g2" concept="gentleman" />
        <mention id="written_sh09.36" variable="p" concept="person" />
        <mention id="written_sh09.37" variable="h2" concept="he" />
        <implicitrole id="written_sh09.38" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh09.4" variable="i" concept="i" />
        <mention id="written_sh09.5" variable="i" concept="i" />
        <mention id="written_sh09.8" variable="i" concept="i" />
        <implicitrole id="written_sh09.10" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sh09.11" variable="y" concept="you" />
        <mention id="written_sh09.13" variable="y" concept="you" />
        <implicitrole id="written_sh09.14" parentvariable="s" parentconcept="sit-down-02" argument="ARG1" />
        <implicitrole id="written_sh09.14" parentvariable="t" parentconcept="try-01" argument="ARG0" />
        <implicitrole id="written_sh09.15" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_sh09.21" variable="y" concept="you" />
        <mention id="written_sh09.25" variable="y" concept="you" />
        <mention id="written_sh09.26" variable="i" concept="i" />
        <mention id="written_sh09.27" variable="i" concept="i" />
        <mention id="written_sh09.29" variable="i" concept="i" />
        <mention id="written_sh09.31" variable="i" concept="i" />
        <implicitrole id="written_sh09.32" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_sh09.33" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sh09.35" variable="i" concept="i" />
        <mention id="written_sh09.36" variable="y" concept="you" />
        <implicitrole id="written_sh09.36" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh09.37" variable="y" concept="you" />
        <mention id="written_sh09.38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh09.4" variable="d" concept="discover-01" />
        <mention id="written_sh09.5" variable="f" concept="find-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh09.5" variable="d" concept="deed" />
        <mention id="written_sh09.6" variable="i" concept="it" />
        <mention id="written_sh09.7" variable="i" concept="it" />
        <mention id="written_sh09.9" variable="i" concept="it" />
        <mention id="written_sh09.21" variable="p2" concept="piece" />
        <mention id="written_sh09.27" variable="d" concept="document" />
        <implicitrole id="written_sh09.28" parentvariable="b" parentconcept="burn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh09.7" variable="m" concept="matter" />
        <mention id="written_sh09.19" variable="o" concept="one" />
        <mention id="written_sh09.20" variable="i" concept="it" />
        <mention id="written_sh09.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh09.15" variable="l2" concept="lawsuit" />
        <implicitrole id="written_sh09.16" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_sh09.17" variable="t" concept="they" />
        <mention id="written_sh09.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh09.25" variable="s" concept="suppose-01" />
        <mention id="written_sh09.26" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh09.30" variable="f" concept="fall-01" />
        <mention id="written_sh09.31" variable="n" concept="news" />
        <implicitrole id="written_sh09.36" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
