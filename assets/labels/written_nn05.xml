<document>
  <sentences docid="written_nn05">
    <amr id="written_nn05.1" order="1" />
    <amr id="written_nn05.2" order="2" />
    <amr id="written_nn05.3" order="3" />
    <amr id="written_nn05.4" order="4" />
    <amr id="written_nn05.5" order="5" />
    <amr id="written_nn05.6" order="6" />
    <amr id="written_nn05.7" order="7" />
    <amr id="written_nn05.8" order="8" />
    <amr id="written_nn05.9" order="9" />
    <amr id="written_nn05.10" order="10" />
    <amr id="written_nn05.11" order="11" />
    <amr id="written_nn05.12" order="12" />
    <amr id="written_nn05.13" order="13" />
    <amr id="written_nn05.14" order="14" />
    <amr id="written_nn05.15" order="15" />
    <amr id="written_nn05.16" order="16" />
    <amr id="written_nn05.17" order="17" />
    <amr id="written_nn05.18" order="18" />
    <amr id="written_nn05.19" order="19" />
    <amr id="written_nn05.20" order="20" />
    <amr id="written_nn05.21" order="21" />
    <amr id="written_nn05.22" order="22" />
    <amr id="written_nn05.23" order="23" />
    <amr id="written_nn05.24" order="24" />
    <amr id="written_nn05.25" order="25" />
    <amr id="written_nn05.26" order="26" />
    <amr id="written_nn05.27" order="27" />
    <amr id="written_nn05.28" order="28" />
    <amr id="written_nn05.29" order="29" />
    <amr id="written_nn05.30" order="30" />
    <amr id="written_nn05.31" order="31" />
    <amr id="written_nn05.32" order="32" />
    <amr id="written_nn05.33" order="33" />
    <amr id="written_nn05.34" order="34" />
    <amr id="written_nn05.35" order="35" />
    <amr id="written_nn05.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn05.1" variable="i" concept="i" />
        <mention id="written_nn05.2" variable="i2" concept="i" />
        <mention id="written_nn05.3" variable="i2" concept="i" />
        <mention id="written_nn05.4" variable="i2" concept="i" />
        <mention id="written_nn05.5" variable="i" concept="i" />
        <mention id="written_nn05.6" variable="i" concept="i" />
        <mention id="written_nn05.7" variable="i" concept="i" />
        <mention id="written_nn05.8" variable="i" concept="i" />
        <mention id="written_nn05.9" variable="i" concept="i" />
        <implicitrole id="written_nn05.11" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nn05.13" variable="i" concept="i" />
        <mention id="written_nn05.14" variable="i" concept="i" />
        <mention id="written_nn05.15" variable="i" concept="i" />
        <mention id="written_nn05.17" variable="i" concept="i" />
        <mention id="written_nn05.18" variable="i" concept="i" />
        <mention id="written_nn05.20" variable="i" concept="i" />
        <mention id="written_nn05.22" variable="i" concept="i" />
        <mention id="written_nn05.23" variable="i2" concept="i" />
        <mention id="written_nn05.24" variable="i" concept="i" />
        <mention id="written_nn05.25" variable="i" concept="i" />
        <mention id="written_nn05.26" variable="i" concept="i" />
        <mention id="written_nn05.27" variable="i" concept="i" />
        <mention id="written_nn05.28" variable="i" concept="i" />
        <mention id="written_nn05.30" variable="i" concept="i" />
        <mention id="written_nn05.31" variable="i" concept="i" />
        <mention id="written_nn05.35" variable="i" concept="i" />
        <mention id="written_nn05.36" variable="i2" concept="i" />
        <implicitrole id="written_nn05.36" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn05.1" variable="a2" concept="and" />
        <mention id="written_nn05.2" variable="p" concept="party" />
        <mention id="written_nn05.3" variable="p" concept="person" />
        <mention id="written_nn05.7" variable="t2" concept="they" />
        <mention id="written_nn05.10" variable="t" concept="they" />
        <implicitrole id="written_nn05.15" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
        <mention id="written_nn05.23" variable="t" concept="they" />
        <mention id="written_nn05.24" variable="t2" concept="they" />
        <mention id="written_nn05.27" variable="t" concept="they" />
        <mention id="written_nn05.28" variable="t2" concept="they" />
        <mention id="written_nn05.32" variable="t2" concept="they" />
        <mention id="written_nn05.35" variable="t" concept="they" />
        <mention id="written_nn05.36" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn05.1" variable="p" concept="person" />
        <mention id="written_nn05.4" variable="p" concept="person" />
        <implicitrole id="written_nn05.5" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <mention id="written_nn05.13" variable="p" concept="person" />
        <mention id="written_nn05.14" variable="s2" concept="she" />
        <mention id="written_nn05.15" variable="s" concept="she" />
        <mention id="written_nn05.16" variable="s2" concept="she" />
        <implicitrole id="written_nn05.17" parentvariable="s3" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_nn05.20" variable="t" concept="thing" />
        <mention id="written_nn05.21" variable="p2" concept="person" />
        <mention id="written_nn05.22" variable="p" concept="person" />
        <mention id="written_nn05.27" variable="p" concept="person" />
        <implicitrole id="written_nn05.29" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn05.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn05.1" variable="p2" concept="person" />
        <mention id="written_nn05.3" variable="p2" concept="person" />
        <mention id="written_nn05.5" variable="p" concept="person" />
        <mention id="written_nn05.17" variable="p" concept="person" />
        <mention id="written_nn05.17" variable="p2" concept="person" />
        <mention id="written_nn05.19" variable="p2" concept="person" />
        <mention id="written_nn05.21" variable="p" concept="person" />
        <mention id="written_nn05.26" variable="p" concept="person" />
        <implicitrole id="written_nn05.26" parentvariable="s" parentconcept="stand-01" argument="ARG1" />
        <mention id="written_nn05.29" variable="p" concept="person" />
        <mention id="written_nn05.31" variable="p" concept="person" />
        <implicitrole id="written_nn05.31" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn05.1" variable="c" concept="cooker" />
        <mention id="written_nn05.2" variable="i" concept="it" />
        <implicitrole id="written_nn05.2" parentvariable="b3" parentconcept="bring-01" argument="ARG1" />
        <mention id="written_nn05.3" variable="i" concept="it" />
        <mention id="written_nn05.3" variable="i3" concept="it" />
        <mention id="written_nn05.4" variable="i" concept="it" />
        <mention id="written_nn05.5" variable="i2" concept="it" />
        <mention id="written_nn05.6" variable="t" concept="thing" />
        <mention id="written_nn05.12" variable="c" concept="cooker" />
        <mention id="written_nn05.13" variable="i2" concept="it" />
        <implicitrole id="written_nn05.17" parentvariable="s3" parentconcept="steal-01" argument="ARG1" />
        <implicitrole id="written_nn05.33" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_nn05.34" variable="c" concept="cooker" />
        <mention id="written_nn05.35" variable="i2" concept="it" />
        <mention id="written_nn05.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn05.1" variable="s" concept="stop-01" />
        <mention id="written_nn05.15" variable="q" concept="quarrel-01" />
        <mention id="written_nn05.16" variable="i" concept="it" />
        <mention id="written_nn05.17" variable="i2" concept="it" />
        <implicitrole id="written_nn05.24" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn05.2" variable="p2" concept="person" />
        <mention id="written_nn05.3" variable="l" concept="lady" />
        <mention id="written_nn05.19" variable="p" concept="person" />
        <implicitrole id="written_nn05.20" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_nn05.21" variable="w" concept="woman" />
        <implicitrole id="written_nn05.23" parentvariable="w2" parentconcept="want-01" argument="ARG0" />
        <mention id="written_nn05.28" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn05.7" variable="p" concept="person" />
        <mention id="written_nn05.8" variable="h" concept="he" />
        <mention id="written_nn05.9" variable="h" concept="he" />
        <mention id="written_nn05.25" variable="p" concept="person" />
        <implicitrole id="written_nn05.26" parentvariable="m" parentconcept="mourn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn05.8" variable="g" concept="gutter" />
        <mention id="written_nn05.25" variable="g2" concept="gutter" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn05.9" variable="n" concept="news" />
        <mention id="written_nn05.9" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn05.10" variable="s3" concept="see-01" />
        <mention id="written_nn05.11" variable="e" concept="errand" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn05.11" variable="p3" concept="person" />
        <mention id="written_nn05.11" variable="p2" concept="person" />
        <mention id="written_nn05.18" variable="p" concept="person" />
        <mention id="written_nn05.19" variable="h" concept="he" />
        <implicitrole id="written_nn05.19" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nn05.22" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn05.11" variable="a" concept="and" />
        <mention id="written_nn05.18" variable="w" concept="we" />
        <mention id="written_nn05.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn05.15" variable="c" concept="concern-02" />
        <mention id="written_nn05.17" variable="t2" concept="theory" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn05.21" variable="a2" concept="ask-01" />
        <mention id="written_nn05.22" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn05.23" variable="a" concept="and" />
        <mention id="written_nn05.24" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn05.26" variable="h2" concept="house" />
        <mention id="written_nn05.29" variable="h" concept="house" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
