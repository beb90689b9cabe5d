<document>
  <sentences docid="written_te01">
    <amr id="written_te01.1" order="1" />
    <amr id="written_te01.2" order="2" />
    <amr id="written_te01.3" order="3" />
    <amr id="written_te01.4" order="4" />
    <amr id="written_te01.5" order="5" />
    <amr id="written_te01.6" order="6" />
    <amr id="written_te01.7" order="7" />
    <amr id="written_te01.8" order="8" />
    <amr id="written_te01.9" order="9" />
    <amr id="written_te01.10" order="10" />
    <amr id="written_te01.11" order="11" />
    <amr id="written_te01.12" order="12" />
    <amr id="written_te01.13" order="13" />
    <amr id="written_te01.14" order="14" />
    <amr id="written_te01.15" order="15" />
    <amr id="written_te01.16" order="16" />
    <amr id="written_te01.17" order="17" />
    <amr id="written_te01.18" order="18" />
    <amr id="written_te01.19" order="19" />
    <amr id="written_te01.20" order="20" />
    <amr id="written_te01.21" order="21" />
    <amr id="written_te01.22" order="22" />
    <amr id="written_te01.23" order="23" />
    <amr id="written_te01.24" order="24" />
    <amr id="written_te01.25" order="25" />
    <amr id="written_te01.26" order="26" />
    <amr id="written_te01.27" order="27" />
    <amr id="written_te01.28" order="28" />
    <amr id="written_te01.29" order="29" />
    <amr id="written_te01.30" order="30" />
    <amr id="written_te01.31" order="31" />
    <amr id="written_te01.32" order="32" />
    <amr id="written_te01.33" order="33" />
    <amr id="written_te01.34" order="34" />
    <amr id="written_te01.35" order="35" />
    <amr id="written_te01.36" order="36" />
    <amr id="written_te01.37" order="37" />
    <amr id="written_te01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te01.1" variable="c" concept="city" />
        <implicitrole id="written_te01.9" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_te01.13" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <implicitrole id="written_te01.16" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te01.1" variable="r2" concept="railway" />
        <mention id="written_te01.4" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te01.2" variable="t" concept="train" />
        <implicitrole id="written_te01.2" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <mention id="written_te01.36" variable="t" concept="train" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te01.3" variable="i" concept="i" />
        <mention id="written_te01.5" variable="i" concept="i" />
        <mention id="written_te01.6" variable="s2" concept="sir" />
        <mention id="written_te01.6" variable="i2" concept="i" />
        <mention id="written_te01.7" variable="i" concept="i" />
        <mention id="written_te01.13" variable="i" concept="i" />
        <mention id="written_te01.17" variable="i" concept="i" />
        <mention id="written_te01.21" variable="i" concept="i" />
        <mention id="written_te01.22" variable="y" concept="you" />
        <mention id="written_te01.23" variable="y" concept="you" />
        <mention id="written_te01.24" variable="y" concept="you" />
        <mention id="written_te01.25" variable="i" concept="i" />
        <mention id="written_te01.26" variable="i" concept="i" />
        <mention id="written_te01.29" variable="i" concept="i" />
        <mention id="written_te01.30" variable="s2" concept="sir" />
        <mention id="written_te01.32" variable="i" concept="i" />
        <implicitrole id="written_te01.32" parentvariable="s" parentconcept="serve-02" argument="ARG2" />
        <mention id="written_te01.33" variable="i" concept="i" />
        <mention id="written_te01.34" variable="i" concept="i" />
        <mention id="written_te01.35" variable="i" concept="i" />
        <mention id="written_te01.36" variable="i" concept="i" />
        <mention id="written_te01.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te01.3" variable="c2" concept="chair" />
        <mention id="written_te01.36" variable="c2" concept="chair" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te01.3" variable="p" concept="person" />
        <mention id="written_te01.37" variable="p" concept="person" />
        <mention id="written_te01.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te01.4" variable="g" concept="gorge" />
        <mention id="written_te01.17" variable="r" concept="ravine" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te01.4" variable="p2" concept="pick-01" />
        <mention id="written_te01.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te01.5" variable="p" concept="priest" />
        <mention id="written_te01.6" variable="h" concept="he" />
        <mention id="written_te01.13" variable="h" concept="he" />
        <mention id="written_te01.21" variable="p" concept="person" />
        <mention id="written_te01.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te01.7" variable="c" concept="cathedral" />
        <mention id="written_te01.13" variable="b2" concept="build-01" />
        <mention id="written_te01.14" variable="i" concept="it" />
        <mention id="written_te01.15" variable="c" concept="church" />
        <implicitrole id="written_te01.16" parentvariable="d" parentconcept="disperse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te01.7" variable="d" concept="describe-01" />
        <mention id="written_te01.8" variable="d" concept="describe-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te01.7" variable="b" concept="book" />
        <implicitrole id="written_te01.9" parentvariable="a2" parentconcept="author-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="written_te01.7" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="written_te01.9" variable="p" concept="person" />
        <mention id="written_te01.32" variable="p2" concept="person" />
        <mention id="written_te01.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te01.8" variable="w" concept="we" />
        <mention id="written_te01.10" variable="w2" concept="we" />
        <mention id="written_te01.16" variable="p" concept="person" />
        <mention id="written_te01.20" variable="n" concept="native" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te01.9" variable="i" concept="innkeeper" />
        <mention id="written_te01.32" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te01.14" variable="b" concept="block" />
        <implicitrole id="written_te01.14" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te01.15" variable="s" concept="sell-01" />
        <mention id="written_te01.16" variable="d" concept="disperse-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te01.19" variable="d" concept="dust" />
        <mention id="written_te01.20" variable="p" concept="powder" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te01.20" variable="g" concept="good-04" />
        <implicitrole id="written_te01.20" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te01.27" variable="s" concept="shed" />
        <mention id="written_te01.28" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te01.28" variable="w" concept="woman" />
        <mention id="written_te01.29" variable="s" concept="she" />
        <mention id="written_te01.29" variable="y" concept="you" />
        <mention id="written_te01.31" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te01.30" variable="i" concept="it" />
        <mention id="written_te01.31" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te01.32" variable="p" concept="person" />
        <mention id="written_te01.33" variable="h" concept="he" />
        <mention id="written_te01.34" variable="h2" concept="he" />
        <implicitrole id="written_te01.35" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_te01.32" variable="w" concept="write-01" />
        <mention id="written_te01.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_te01.33" variable="w" concept="wine" />
        <mention id="written_te01.35" variable="b" concept="bottle" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_te01.34" variable="c" concept="contradict-01" />
        <mention id="written_te01.35" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_te01.36" variable="b" concept="block" />
        <mention id="written_te01.37" variable="t" concept="they" />
        <mention id="written_te01.38" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
