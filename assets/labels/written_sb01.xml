<document>
  <sentences docid="written_sb01">
    <amr id="written_sb01.1" order="1" />
    <amr id="written_sb01.2" order="2" />
    <amr id="written_sb01.3" order="3" />
    <amr id="written_sb01.4" order="4" />
    <amr id="written_sb01.5" order="5" />
    <amr id="written_sb01.6" order="6" />
    <amr id="written_sb01.7" order="7" />
    <amr id="written_sb01.8" order="8" />
    <amr id="written_sb01.9" order="9" />
    <amr id="written_sb01.10" order="10" />
    <amr id="written_sb01.11" order="11" />
    <amr id="written_sb01.12" order="12" />
    <amr id="written_sb01.13" order="13" />
    <amr id="written_sb01.14" order="14" />
    <amr id="written_sb01.15" order="15" />
    <amr id="written_sb01.16" order="16" />
    <amr id="written_sb01.17" order="17" />
    <amr id="written_sb01.18" order="18" />
    <amr id="written_sb01.19" order="19" />
    <amr id="written_sb01.20" order="20" />
    <amr id="written_sb01.21" order="21" />
    <amr id="written_sb01.22" order="22" />
    <amr id="written_sb01.23" order="23" />
    <amr id="written_sb01.24" order="24" />
    <amr id="written_sb01.25" order="25" />
    <amr id="written_sb01.26" order="26" />
    <amr id="written_sb01.27" order="27" />
    <amr id="written_sb01.28" order="28" />
    <amr id="written_sb01.29" order="29" />
    <amr id="written_sb01.30" order="30" />
    <amr id="written_sb01.31" order="31" />
    <amr id="written_sb01.32" order="32" />
    <amr id="written_sb01.33" order="33" />
    <amr id="written_sb01.34" order="34" />
    <amr id="written_sb01.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb01.1" variable="i" concept="i" />
        <mention id="written_sb01.2" variable="i" concept="i" />
        <mention id="written_sb01.3" variable="y" concept="you" />
        <implicitrole id="written_sb01.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sb01.4" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sb01.5" variable="y" concept="you" />
        <mention id="written_sb01.7" variable="i" concept="i" />
        <mention id="written_sb01.13" variable="i" concept="i" />
        <mention id="written_sb01.15" variable="i" concept="i" />
        <mention id="written_sb01.18" variable="i" concept="i" />
        <mention id="written_sb01.19" variable="i" concept="i" />
        <mention id="written_sb01.20" variable="i" concept="i" />
        <mention id="written_sb01.25" variable="i" concept="i" />
        <mention id="written_sb01.26" variable="i" concept="i" />
        <mention id="written_sb01.28" variable="b" concept="boy" />
        <mention id="written_sb01.34" variable="i" concept="i" />
        <mention id="written_sb01.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb01.1" variable="p" concept="person" />
        <mention id="written_sb01.1" variable="p2" concept="person" />
        <mention id="written_sb01.2" variable="h" concept="he" />
        <mention id="written_sb01.4" variable="p" concept="person" />
        <mention id="written_sb01.6" variable="i" concept="i" />
        <mention id="written_sb01.8" variable="h" concept="he" />
        <mention id="written_sb01.10" variable="h" concept="he" />
        <mention id="written_sb01.11" variable="h" concept="he" />
        <mention id="written_sb01.12" variable="i" concept="i" />
        <mention id="written_sb01.15" variable="p" concept="person" />
        <mention id="written_sb01.16" variable="h" concept="he" />
        <implicitrole id="written_sb01.19" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_sb01.19" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sb01.20" variable="p" concept="person" />
        <mention id="written_sb01.24" variable="h" concept="he" />
        <mention id="written_sb01.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb01.2" variable="w" concept="wheelbarrow" />
        <implicitrole id="written_sb01.5" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="written_sb01.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb01.8" variable="s" concept="shop" />
        <mention id="written_sb01.35" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb01.9" variable="i" concept="instrument" />
        <mention id="written_sb01.11" variable="t" concept="they" />
        <mention id="written_sb01.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb01.9" variable="a2" concept="agree-01" />
        <mention id="written_sb01.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb01.13" variable="m" concept="man" />
        <mention id="written_sb01.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb01.14" variable="h" concept="hurry-01" />
        <mention id="written_sb01.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb01.16" variable="m" concept="man" />
        <mention id="written_sb01.17" variable="h" concept="he" />
        <implicitrole id="written_sb01.26" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_sb01.27" variable="p" concept="person" />
        <mention id="written_sb01.28" variable="h" concept="he" />
        <mention id="written_sb01.30" variable="i" concept="i" />
        <mention id="written_sb01.31" variable="y" concept="you" />
        <mention id="written_sb01.32" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb01.16" variable="l" concept="leech" />
        <mention id="written_sb01.17" variable="c" concept="creature" />
        <mention id="written_sb01.21" variable="i" concept="it" />
        <mention id="written_sb01.23" variable="i" concept="it" />
        <mention id="written_sb01.29" variable="l" concept="leech" />
        <mention id="written_sb01.30" variable="i2" concept="it" />
        <mention id="written_sb01.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb01.17" variable="j" concept="jar" />
        <mention id="written_sb01.21" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb01.21" variable="t" concept="top" />
        <mention id="written_sb01.22" variable="t" concept="top" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb01.24" variable="w2" concept="we" />
        <mention id="written_sb01.32" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb01.26" variable="c" concept="confess-01" />
        <implicitrole id="written_sb01.27" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sb01.32" variable="p" concept="person" />
        <mention id="written_sb01.33" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
