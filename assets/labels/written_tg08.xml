<document>
  <sentences docid="written_tg08">
    <amr id="written_tg08.1" order="1" />
    <amr id="written_tg08.2" order="2" />
    <amr id="written_tg08.3" order="3" />
    <amr id="written_tg08.4" order="4" />
    <amr id="written_tg08.5" order="5" />
    <amr id="written_tg08.6" order="6" />
    <amr id="written_tg08.7" order="7" />
    <amr id="written_tg08.8" order="8" />
    <amr id="written_tg08.9" order="9" />
    <amr id="written_tg08.10" order="10" />
    <amr id="written_tg08.11" order="11" />
    <amr id="written_tg08.12" order="12" />
    <amr id="written_tg08.13" order="13" />
    <amr id="written_tg08.14" order="14" />
    <amr id="written_tg08.15" order="15" />
    <amr id="written_tg08.16" order="16" />
    <amr id="written_tg08.17" order="17" />
    <amr id="written_tg08.18" order="18" />
    <amr id="written_tg08.19" order="19" />
    <amr id="written_tg08.20" order="20" />
    <amr id="written_tg08.21" order="21" />
    <amr id="written_tg08.22" order="22" />
    <amr id="written_tg08.23" order="23" />
    <amr id="written_tg08.24" order="24" />
    <amr id="written_tg08.25" order="25" />
    <amr id="written_tg08.26" order="26" />
    <amr id="written_tg08.27" order="27" />
    <amr id="written_tg08.28" order="28" />
    <amr id="written_tg08.29" order="29" />
    <amr id="written_tg08.30" order="30" />
    <amr id="written_tg08.31" order="31" />
    <amr id="written_tg08.32" order="32" />
    <amr id="written_tg08.33" order="33" />
    <amr id="written_tg08.34" order="34" />
    <amr id="written_tg08.35" order="35" />
    <amr id="written_tg08.36" order="36" />
    <amr id="written_tg08.37" order="37" />
    <amr id="written_tg08.38" order="38" />
    <amr id="written_tg08.39" order="39" />
    <amr id="written_tg08.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg08.1" variable="i" concept="i" />
        <mention id="written_tg08.2" variable="i" concept="i" />
        <mention id="written_tg08.3" variable="i" concept="i" />
        <mention id="written_tg08.8" variable="i" concept="i" />
        <mention id="written_tg08.9" variable="i" concept="i" />
        <mention id="written_tg08.11" variable="i" concept="i" />
        <mention id="written_tg08.12" variable="i" concept="i" />
        <mention id="written_tg08.13" variable="i" concept="i" />
        <mention id="written_tg08.14" variable="i" concept="i" />
        <mention id="written_tg08.15" variable="y" concept="you" />
        <mention id="written_tg08.18" variable="i" concept="i" />
        <mention id="written_tg08.20" variable="i" concept="i" />
        <implicitrole id="written_tg08.20" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg08.21" variable="i" concept="i" />
        <mention id="written_tg08.24" variable="p2" concept="person" />
        <mention id="written_tg08.25" variable="y" concept="you" />
        <mention id="written_tg08.26" variable="i" concept="i" />
        <implicitrole id="written_tg08.27" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_tg08.29" variable="i" concept="i" />
        <mention id="written_tg08.33" variable="i" concept="i" />
        <mention id="written_tg08.35" variable="i" concept="i" />
        <mention id="written_tg08.36" variable="i" concept="i" />
        <mention id="written_tg08.39" variable="i" concept="i" />
        <mention id="written_tg08.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg08.1" variable="p" concept="person" />
        <mention id="written_tg08.3" variable="p" concept="person" />
        <mention id="written_tg08.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg08.1" variable="b" concept="baby" />
        <mention id="written_tg08.2" variable="c" concept="child" />
        <mention id="written_tg08.4" variable="h" concept="he" />
        <mention id="written_tg08.11" variable="s3" concept="something" />
        <mention id="written_tg08.14" variable="h" concept="he" />
        <mention id="written_tg08.15" variable="h" concept="he" />
        <mention id="written_tg08.18" variable="h2" concept="he" />
        <mention id="written_tg08.20" variable="h2" concept="he" />
        <mention id="written_tg08.21" variable="h" concept="he" />
        <mention id="written_tg08.24" variable="p" concept="person" />
        <implicitrole id="written_tg08.24" parentvariable="t" parentconcept="turn-02" argument="ARG1" />
        <mention id="written_tg08.25" variable="h" concept="he" />
        <implicitrole id="written_tg08.28" parentvariable="r" parentconcept="roar-01" argument="ARG0" />
        <mention id="written_tg08.34" variable="b" concept="boy" />
        <mention id="written_tg08.35" variable="h" concept="he" />
        <mention id="written_tg08.35" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg08.5" variable="m" concept="mother" />
        <mention id="written_tg08.6" variable="t" concept="they" />
        <mention id="written_tg08.7" variable="t" concept="they" />
        <mention id="written_tg08.8" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg08.10" variable="n" concept="nurse" />
        <mention id="written_tg08.11" variable="s" concept="she" />
        <mention id="written_tg08.32" variable="n" concept="nurse" />
        <mention id="written_tg08.33" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg08.15" variable="t" concept="think-01" />
        <mention id="written_tg08.16" variable="t2" concept="this" />
        <implicitrole id="written_tg08.17" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg08.18" variable="p" concept="person" />
        <mention id="written_tg08.19" variable="p" concept="person" />
        <mention id="written_tg08.35" variable="p" concept="person" />
        <mention id="written_tg08.35" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg08.18" variable="f" concept="forehead" />
        <mention id="written_tg08.19" variable="f2" concept="feature" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg08.22" variable="b" concept="baby" />
        <mention id="written_tg08.23" variable="t" concept="they" />
        <mention id="written_tg08.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg08.26" variable="b" concept="breathe-01" />
        <implicitrole id="written_tg08.27" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg08.28" variable="r" concept="roar-01" />
        <mention id="written_tg08.30" variable="n" concept="noise" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg08.29" variable="w" concept="watch" />
        <mention id="written_tg08.34" variable="p" concept="piece" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg08.31" variable="c2" concept="close-01" />
        <mention id="written_tg08.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg08.35" variable="t" concept="try-01" />
        <mention id="written_tg08.36" variable="e" concept="experiment-01" />
        <mention id="written_tg08.37" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg08.36" variable="c" concept="club" />
        <implicitrole id="written_tg08.37" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg08.38" variable="p2" concept="person" />
        <mention id="written_tg08.39" variable="g" concept="girl" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
