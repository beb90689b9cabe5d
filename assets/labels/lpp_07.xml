<document>
  <sentences docid="lpp_07">
    <amr id="lpp_1943.289" order="1" />
    <amr id="lpp_1943.290" order="2" />
    <amr id="lpp_1943.291" order="3" />
    <amr id="lpp_1943.292" order="4" />
    <amr id="lpp_1943.293" order="5" />
    <amr id="lpp_1943.294" order="6" />
    <amr id="lpp_1943.295" order="7" />
    <amr id="lpp_1943.296" order="8" />
    <amr id="lpp_1943.297" order="9" />
    <amr id="lpp_1943.298" order="10" />
    <amr id="lpp_1943.299" order="11" />
    <amr id="lpp_1943.300" order="12" />
    <amr id="lpp_1943.301" order="13" />
    <amr id="lpp_1943.302" order="14" />
    <amr id="lpp_1943.303" order="15" />
    <amr id="lpp_1943.304" order="16" />
    <amr id="lpp_1943.305" order="17" />
    <amr id="lpp_1943.306" order="18" />
    <amr id="lpp_1943.307" order="19" />
    <amr id="lpp_1943.308" order="20" />
    <amr id="lpp_1943.309" order="21" />
    <amr id="lpp_1943.310" order="22" />
    <amr id="lpp_1943.311" order="23" />
    <amr id="lpp_1943.312" order="24" />
    <amr id="lpp_1943.313" order="25" />
    <amr id="lpp_1943.314" order="26" />
    <amr id="lpp_1943.315" order="27" />
    <amr id="lpp_1943.316" order="28" />
    <amr id="lpp_1943.317" order="29" />
    <amr id="lpp_1943.318" order="30" />
    <amr id="lpp_1943.319" order="31" />
    <amr id="lpp_1943.320" order="32" />
    <amr id="lpp_1943.321" order="33" />
    <amr id="lpp_1943.322" order="34" />
    <amr id="lpp_1943.323" order="35" />
    <amr id="lpp_1943.324" order="36" />
    <amr id="lpp_1943.325" order="37" />
    <amr id="lpp_1943.326" order="38" />
    <amr id="lpp_1943.327" order="39" />
    <amr id="lpp_1943.328" order="40" />
    <amr id="lpp_1943.329" order="41" />
    <amr id="lpp_1943.330" order="42" />
    <amr id="lpp_1943.331" order="43" />
    <amr id="lpp_1943.332" order="44" />
    <amr id="lpp_1943.333" order="45" />
    <amr id="lpp_1943.334" order="46" />
    <amr id="lpp_1943.335" order="47" />
    <amr id="lpp_1943.336" order="48" />
    <amr id="lpp_1943.337" order="49" />
    <amr id="lpp_1943.338" order="50" />
    <amr id="lpp_1943.339" order="51" />
    <amr id="lpp_1943.340" order="52" />
    <amr id="lpp_1943.341" order="53" />
    <amr id="lpp_1943.342" order="54" />
    <amr id="lpp_1943.343" order="55" />
    <amr id="lpp_1943.344" order="56" />
    <amr id="lpp_1943.345" order="57" />
    <amr id="lpp_1943.346" order="58" />
    <amr id="lpp_1943.347" order="59" />
    <amr id="lpp_1943.348" order="60" />
    <amr id="lpp_1943.349" order="61" />
    <amr id="lpp_1943.350" order="62" />
    <amr id="lpp_1943.351" order="63" />
    <amr id="lpp_1943.352" order="64" />
    <amr id="lpp_1943.353" order="65" />
    <amr id="lpp_1943.354" order="66" />
    <amr id="lpp_1943.355" order="67" />
    <amr id="lpp_1943.356" order="68" />
    <amr id="lpp_1943.357" order="69" />
    <amr id="lpp_1943.358" order="70" />
    <amr id="lpp_1943.359" order="71" />
    <amr id="lpp_1943.360" order="72" />
    <amr id="lpp_1943.361" order="73" />
    <amr id="lpp_1943.362" order="74" />
    <amr id="lpp_1943.363" order="75" />
    <amr id="lpp_1943.364" order="76" />
    <amr id="lpp_1943.365" order="77" />
    <amr id="lpp_1943.366" order="78" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.290" variable="i" concept="i" />
        <mention id="lpp_1943.293" variable="i" concept="i" />
        <mention id="lpp_1943.297" variable="i" concept="i" />
        <mention id="lpp_1943.298" variable="i" concept="i" />
        <mention id="lpp_1943.299" variable="i" concept="i" />
        <mention id="lpp_1943.300" variable="i" concept="i" />
        <mention id="lpp_1943.303" variable="i" concept="i" />
        <mention id="lpp_1943.304" variable="i" concept="i" />
        <mention id="lpp_1943.308" variable="i" concept="i" />
        <implicitrole id="lpp_1943.308" parentvariable="r" parentconcept="resent-01" argument="ARG1" />
        <mention id="lpp_1943.313" variable="i" concept="i" />
        <mention id="lpp_1943.314" variable="i" concept="i" />
        <mention id="lpp_1943.315" variable="i" concept="i" />
        <mention id="lpp_1943.316" variable="y" concept="you" />
        <mention id="lpp_1943.318" variable="i" concept="i" />
        <mention id="lpp_1943.320" variable="i" concept="i" />
        <mention id="lpp_1943.321" variable="i" concept="i" />
        <mention id="lpp_1943.322" variable="i" concept="i" />
        <mention id="lpp_1943.323" variable="i" concept="i" />
        <mention id="lpp_1943.325" variable="i" concept="i" />
        <mention id="lpp_1943.326" variable="y" concept="you" />
        <mention id="lpp_1943.327" variable="i" concept="i" />
        <mention id="lpp_1943.328" variable="y" concept="you" />
        <mention id="lpp_1943.329" variable="y2" concept="you" />
        <mention id="lpp_1943.337" variable="y" concept="you" />
        <mention id="lpp_1943.348" variable="y" concept="you" />
        <mention id="lpp_1943.351" variable="y" concept="you" />
        <mention id="lpp_1943.355" variable="i" concept="i" />
        <mention id="lpp_1943.356" variable="i" concept="i" />
        <mention id="lpp_1943.357" variable="i" concept="i" />
        <implicitrole id="lpp_1943.357" parentvariable="c" parentconcept="comfort-01" argument="ARG0" />
        <mention id="lpp_1943.358" variable="i" concept="i" />
        <mention id="lpp_1943.359" variable="i" concept="i" />
        <mention id="lpp_1943.360" variable="i" concept="i" />
        <mention id="lpp_1943.361" variable="i" concept="i" />
        <mention id="lpp_1943.362" variable="i" concept="i" />
        <mention id="lpp_1943.363" variable="i" concept="i" />
        <mention id="lpp_1943.364" variable="i" concept="i" />
        <mention id="lpp_1943.365" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.290" variable="p" concept="prince" />
        <mention id="lpp_1943.291" variable="h" concept="he" />
        <implicitrole id="lpp_1943.291" parentvariable="m" parentconcept="meditate-01" argument="ARG0" />
        <implicitrole id="lpp_1943.291" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="lpp_1943.302" variable="p" concept="prince" />
        <mention id="lpp_1943.308" variable="p" concept="prince" />
        <mention id="lpp_1943.315" variable="p" concept="prince" />
        <mention id="lpp_1943.321" variable="y" concept="you" />
        <mention id="lpp_1943.322" variable="y" concept="you" />
        <mention id="lpp_1943.323" variable="h" concept="he" />
        <mention id="lpp_1943.325" variable="h" concept="he" />
        <mention id="lpp_1943.328" variable="h" concept="he" />
        <mention id="lpp_1943.330" variable="h" concept="he" />
        <mention id="lpp_1943.331" variable="h" concept="he" />
        <mention id="lpp_1943.332" variable="i" concept="i" />
        <mention id="lpp_1943.341" variable="p" concept="prince" />
        <mention id="lpp_1943.347" variable="i" concept="i" />
        <mention id="lpp_1943.349" variable="h" concept="he" />
        <mention id="lpp_1943.352" variable="h" concept="he" />
        <mention id="lpp_1943.353" variable="h" concept="he" />
        <implicitrole id="lpp_1943.353" parentvariable="s" parentconcept="sob-01" argument="ARG0" />
        <mention id="lpp_1943.357" variable="p" concept="prince" />
        <mention id="lpp_1943.358" variable="h" concept="he" />
        <mention id="lpp_1943.359" variable="h" concept="he" />
        <mention id="lpp_1943.360" variable="y" concept="you" />
        <mention id="lpp_1943.361" variable="y" concept="you" />
        <mention id="lpp_1943.363" variable="h" concept="he" />
        <mention id="lpp_1943.365" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.290" variable="s" concept="sheep" />
        <mention id="lpp_1943.360" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.291" variable="s" concept="sheep" />
        <mention id="lpp_1943.292" variable="s" concept="sheep" />
        <mention id="lpp_1943.293" variable="i2" concept="it" />
        <implicitrole id="lpp_1943.293" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <mention id="lpp_1943.343" variable="s" concept="sheep" />
        <mention id="lpp_1943.345" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.291" variable="f" concept="flower" />
        <mention id="lpp_1943.305" variable="f" concept="flower" />
        <mention id="lpp_1943.309" variable="f" concept="flower" />
        <mention id="lpp_1943.310" variable="t" concept="they" />
        <mention id="lpp_1943.311" variable="t" concept="they" />
        <mention id="lpp_1943.312" variable="t" concept="they" />
        <mention id="lpp_1943.316" variable="f" concept="flower" />
        <mention id="lpp_1943.342" variable="f" concept="flower" />
        <mention id="lpp_1943.343" variable="t" concept="they" />
        <mention id="lpp_1943.344" variable="f" concept="flower" />
        <mention id="lpp_1943.345" variable="f" concept="flower" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.294" variable="f" concept="flower" />
        <mention id="lpp_1943.295" variable="f" concept="flower" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.294" variable="t" concept="thorn" />
        <mention id="lpp_1943.295" variable="t" concept="thorn" />
        <mention id="lpp_1943.296" variable="t" concept="thorn" />
        <mention id="lpp_1943.301" variable="t" concept="thorn" />
        <mention id="lpp_1943.304" variable="t2" concept="thorn" />
        <mention id="lpp_1943.305" variable="t" concept="thorn" />
        <mention id="lpp_1943.312" variable="t2" concept="thorn" />
        <mention id="lpp_1943.342" variable="t" concept="thorn" />
        <mention id="lpp_1943.344" variable="t3" concept="thorn" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.296" variable="h" concept="have-purpose-91" />
        <implicitrole id="lpp_1943.297" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="lpp_1943.301" variable="u" concept="use-01" />
        <implicitrole id="lpp_1943.304" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.298" variable="b" concept="bolt" />
        <mention id="lpp_1943.303" variable="b" concept="bolt" />
        <mention id="lpp_1943.314" variable="b" concept="bolt" />
        <mention id="lpp_1943.356" variable="b" concept="bolt" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.304" variable="a2" concept="answer-01" />
        <mention id="lpp_1943.321" variable="a" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.304" variable="t" concept="thing" />
        <mention id="lpp_1943.321" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.304" variable="c" concept="come-01" />
        <mention id="lpp_1943.321" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.304" variable="h" concept="head" />
        <mention id="lpp_1943.321" variable="h" concept="head" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.308" variable="f" concept="flash-01" />
        <implicitrole id="lpp_1943.313" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.314" variable="h" concept="hammer" />
        <mention id="lpp_1943.325" variable="h2" concept="hammer" />
        <mention id="lpp_1943.356" variable="h" concept="hammer" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.317" variable="n" concept="no" />
        <implicitrole id="lpp_1943.318" parentvariable="c" parentconcept="cry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.322" variable="m" concept="matter" />
        <mention id="lpp_1943.324" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.326" variable="t2" concept="talk-01" />
        <mention id="lpp_1943.327" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.332" variable="g2" concept="gentleman" />
        <mention id="lpp_1943.333" variable="h" concept="he" />
        <mention id="lpp_1943.334" variable="h" concept="he" />
        <mention id="lpp_1943.335" variable="h3" concept="he" />
        <mention id="lpp_1943.336" variable="h" concept="he" />
        <mention id="lpp_1943.337" variable="h" concept="he" />
        <mention id="lpp_1943.337" variable="h2" concept="he" />
        <mention id="lpp_1943.338" variable="h" concept="he" />
        <mention id="lpp_1943.346" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.332" variable="f" concept="face" />
        <mention id="lpp_1943.346" variable="f2" concept="face" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.337" variable="s" concept="say-01" />
        <mention id="lpp_1943.337" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.342" variable="g" concept="grow-03" />
        <implicitrole id="lpp_1943.343" parentvariable="h" parentconcept="have-concession-91" argument="ARG2" />
        <mention id="lpp_1943.344" variable="g2" concept="grow-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.345" variable="w" concept="war-01" />
        <mention id="lpp_1943.346" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.347" variable="f" concept="flower" />
        <implicitrole id="lpp_1943.347" parentvariable="b" parentconcept="bite-01" argument="ARG1" />
        <mention id="lpp_1943.359" variable="f" concept="flower" />
        <mention id="lpp_1943.361" variable="f" concept="flower" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.347" variable="s" concept="sheep" />
        <implicitrole id="lpp_1943.347" parentvariable="b" parentconcept="bite-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.347" variable="d" concept="destroy-01" />
        <mention id="lpp_1943.348" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.349" variable="s" concept="someone" />
        <mention id="lpp_1943.350" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.349" variable="f2" concept="flower" />
        <mention id="lpp_1943.350" variable="f2" concept="flower" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.349" variable="s2" concept="star" />
        <mention id="lpp_1943.350" variable="s4" concept="star" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.350" variable="d" concept="darken-01" />
        <mention id="lpp_1943.351" variable="t2" concept="that" />
      </identchain>
    </identity>
  </relations>
</document>
