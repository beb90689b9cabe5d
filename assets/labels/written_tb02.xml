<document>
  <sentences docid="written_tb02">
    <amr id="written_tb02.1" order="1" />
    <amr id="written_tb02.2" order="2" />
    <amr id="written_tb02.3" order="3" />
    <amr id="written_tb02.4" order="4" />
    <amr id="written_tb02.5" order="5" />
    <amr id="written_tb02.6" order="6" />
    <amr id="written_tb02.7" order="7" />
    <amr id="written_tb02.8" order="8" />
    <amr id="written_tb02.9" order="9" />
    <amr id="written_tb02.10" order="10" />
    <amr id="written_tb02.11" order="11" />
    <amr id="written_tb02.12" order="12" />
    <amr id="written_tb02.13" order="13" />
    <amr id="written_tb02.14" order="14" />
    <amr id="written_tb02.15" order="15" />
    <amr id="written_tb02.16" order="16" />
    <amr id="written_tb02.17" order="17" />
    <amr id="written_tb02.18" order="18" />
    <amr id="written_tb02.19" order="19" />
    <amr id="written_tb02.20" order="20" />
    <amr id="written_tb02.21" order="21" />
    <amr id="written_tb02.22" order="22" />
    <amr id="written_tb02.23" order="23" />
    <amr id="written_tb02.24" order="24" />
    <amr id="written_tb02.25" order="25" />
    <amr id="written_tb02.26" order="26" />
    <amr id="written_tb02.27" order="27" />
    <amr id="written_tb02.28" order="28" />
    <amr id="written_tb02.29" order="29" />
    <amr id="written_tb02.30" order="30" />
    <amr id="written_tb02.31" order="31" />
    <amr id="written_tb02.32" order="32" />
    <amr id="written_tb02.33" order="33" />
    <amr id="written_tb02.34" order="34" />
    <amr id="written_tb02.35" order="35" />
    <amr id="written_tb02.36" order="36" />
    <amr id="written_tb02.37" order="37" />
    <amr id="written_tb02.38" order="38" />
    <amr id="written_tb02.39" order="39" />
    <amr id="written_tb02.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb02.1" variable="i" concept="i" />
        <mention id="written_tb02.2" variable="i" concept="i" />
        <mention id="written_tb02.3" variable="i" concept="i" />
        <mention id="written_tb02.4" variable="i" concept="i" />
        <mention id="written_tb02.6" variable="i" concept="i" />
        <mention id="written_tb02.9" variable="y" concept="you" />
        <mention id="written_tb02.12" variable="i" concept="i" />
        <mention id="written_tb02.13" variable="i" concept="i" />
        <mention id="written_tb02.20" variable="i" concept="i" />
        <mention id="written_tb02.25" variable="i" concept="i" />
        <mention id="written_tb02.27" variable="i2" concept="i" />
        <mention id="written_tb02.28" variable="i" concept="i" />
        <mention id="written_tb02.29" variable="i" concept="i" />
        <mention id="written_tb02.32" variable="i" concept="i" />
        <mention id="written_tb02.33" variable="i" concept="i" />
        <mention id="written_tb02.34" variable="p" concept="person" />
        <mention id="written_tb02.36" variable="i" concept="i" />
        <mention id="written_tb02.38" variable="i" concept="i" />
        <mention id="written_tb02.39" variable="y" concept="you" />
        <mention id="written_tb02.40" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb02.1" variable="e" concept="encyclopaedia" />
        <mention id="written_tb02.13" variable="w2" concept="work" />
        <mention id="written_tb02.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb02.1" variable="b2" concept="bicycle" />
        <mention id="written_tb02.2" variable="m2" concept="machine" />
        <mention id="written_tb02.3" variable="i2" concept="it" />
        <implicitrole id="written_tb02.10" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
        <mention id="written_tb02.36" variable="b" concept="bicycle" />
        <mention id="written_tb02.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb02.1" variable="g" concept="gate" />
        <mention id="written_tb02.3" variable="g" concept="gate" />
        <mention id="written_tb02.36" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb02.1" variable="c" concept="convent" />
        <implicitrole id="written_tb02.2" parentvariable="e2" parentconcept="enter-01" argument="ARG1" />
        <mention id="written_tb02.17" variable="h" concept="here" />
        <implicitrole id="written_tb02.19" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb02.2" variable="p" concept="portress" />
        <mention id="written_tb02.36" variable="p" concept="portress" />
        <mention id="written_tb02.38" variable="w" concept="woman" />
        <mention id="written_tb02.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb02.3" variable="w" concept="wall" />
        <mention id="written_tb02.16" variable="s2" concept="stone" />
        <mention id="written_tb02.20" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb02.4" variable="t" concept="tool" />
        <mention id="written_tb02.32" variable="t2" concept="tool" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb02.5" variable="c" concept="chain" />
        <mention id="written_tb02.7" variable="c" concept="chain" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb02.5" variable="o" concept="oil-01" />
        <mention id="written_tb02.6" variable="i2" concept="it" />
        <mention id="written_tb02.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb02.8" variable="i" concept="i" />
        <mention id="written_tb02.8" variable="p" concept="person" />
        <mention id="written_tb02.9" variable="i" concept="i" />
        <mention id="written_tb02.10" variable="s" concept="she" />
        <implicitrole id="written_tb02.10" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
        <mention id="written_tb02.12" variable="s5" concept="she" />
        <mention id="written_tb02.13" variable="s" concept="she" />
        <implicitrole id="written_tb02.16" parentvariable="h" parentconcept="hammer-01" argument="ARG0" />
        <mention id="written_tb02.17" variable="s2" concept="she" />
        <mention id="written_tb02.18" variable="i" concept="i" />
        <mention id="written_tb02.19" variable="i2" concept="i" />
        <implicitrole id="written_tb02.20" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_tb02.21" variable="s" concept="she" />
        <implicitrole id="written_tb02.22" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_tb02.23" variable="i3" concept="i" />
        <mention id="written_tb02.27" variable="n" concept="nun" />
        <mention id="written_tb02.29" variable="s" concept="she" />
        <mention id="written_tb02.31" variable="i" concept="i" />
        <mention id="written_tb02.32" variable="s" concept="she" />
        <mention id="written_tb02.34" variable="i" concept="i" />
        <mention id="written_tb02.34" variable="i2" concept="i" />
        <mention id="written_tb02.35" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb02.9" variable="p" concept="person" />
        <mention id="written_tb02.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb02.10" variable="r" concept="repair-01" />
        <mention id="written_tb02.38" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb02.11" variable="w" concept="we" />
        <mention id="written_tb02.11" variable="w2" concept="we" />
        <mention id="written_tb02.28" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb02.14" variable="e" concept="engine" />
        <mention id="written_tb02.15" variable="t" concept="they" />
        <mention id="written_tb02.19" variable="e" concept="engine" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb02.15" variable="p" concept="page" />
        <mention id="written_tb02.25" variable="a2" concept="article" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb02.15" variable="p2" concept="plate" />
        <mention id="written_tb02.28" variable="p" concept="plate" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb02.19" variable="t" concept="they" />
        <mention id="written_tb02.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tb02.20" variable="v" concept="volume" />
        <mention id="written_tb02.25" variable="t" concept="tome" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tb02.20" variable="t" concept="throw-01" />
        <implicitrole id="written_tb02.21" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tb02.21" variable="a2" concept="abbess" />
        <mention id="written_tb02.22" variable="a2" concept="abbess" />
        <mention id="written_tb02.23" variable="s" concept="she" />
        <mention id="written_tb02.39" variable="p" concept="person" />
        <mention id="written_tb02.40" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tb02.21" variable="p" concept="permit-01" />
        <mention id="written_tb02.22" variable="i" concept="it" />
        <mention id="written_tb02.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tb02.30" variable="t2" concept="that" />
        <mention id="written_tb02.31" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_tb02.33" variable="p" concept="page" />
        <mention id="written_tb02.34" variable="r" concept="rest" />
        <mention id="written_tb02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
