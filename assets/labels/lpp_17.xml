<document>
  <sentences docid="lpp_17">
    <amr id="lpp_1943.931" order="1" />
    <amr id="lpp_1943.932" order="2" />
    <amr id="lpp_1943.933" order="3" />
    <amr id="lpp_1943.934" order="4" />
    <amr id="lpp_1943.935" order="5" />
    <amr id="lpp_1943.936" order="6" />
    <amr id="lpp_1943.937" order="7" />
    <amr id="lpp_1943.938" order="8" />
    <amr id="lpp_1943.939" order="9" />
    <amr id="lpp_1943.940" order="10" />
    <amr id="lpp_1943.941" order="11" />
    <amr id="lpp_1943.942" order="12" />
    <amr id="lpp_1943.943" order="13" />
    <amr id="lpp_1943.944" order="14" />
    <amr id="lpp_1943.945" order="15" />
    <amr id="lpp_1943.946" order="16" />
    <amr id="lpp_1943.947" order="17" />
    <amr id="lpp_1943.948" order="18" />
    <amr id="lpp_1943.949" order="19" />
    <amr id="lpp_1943.950" order="20" />
    <amr id="lpp_1943.951" order="21" />
    <amr id="lpp_1943.952" order="22" />
    <amr id="lpp_1943.953" order="23" />
    <amr id="lpp_1943.954" order="24" />
    <amr id="lpp_1943.955" order="25" />
    <amr id="lpp_1943.956" order="26" />
    <amr id="lpp_1943.957" order="27" />
    <amr id="lpp_1943.958" order="28" />
    <amr id="lpp_1943.959" order="29" />
    <amr id="lpp_1943.960" order="30" />
    <amr id="lpp_1943.961" order="31" />
    <amr id="lpp_1943.962" order="32" />
    <amr id="lpp_1943.963" order="33" />
    <amr id="lpp_1943.964" order="34" />
    <amr id="lpp_1943.965" order="35" />
    <amr id="lpp_1943.966" order="36" />
    <amr id="lpp_1943.967" order="37" />
    <amr id="lpp_1943.968" order="38" />
    <amr id="lpp_1943.969" order="39" />
    <amr id="lpp_1943.970" order="40" />
    <amr id="lpp_1943.971" order="41" />
    <amr id="lpp_1943.972" order="42" />
    <amr id="lpp_1943.973" order="43" />
    <amr id="lpp_1943.974" order="44" />
    <amr id="lpp_1943.975" order="45" />
    <amr id="lpp_1943.976" order="46" />
    <amr id="lpp_1943.977" order="47" />
    <amr id="lpp_1943.978" order="48" />
    <amr id="lpp_1943.979" order="49" />
    <amr id="lpp_1943.980" order="50" />
    <amr id="lpp_1943.981" order="51" />
    <amr id="lpp_1943.982" order="52" />
    <amr id="lpp_1943.983" order="53" />
    <amr id="lpp_1943.984" order="54" />
    <amr id="lpp_1943.985" order="55" />
    <amr id="lpp_1943.986" order="56" />
    <amr id="lpp_1943.987" order="57" />
    <amr id="lpp_1943.988" order="58" />
    <amr id="lpp_1943.989" order="59" />
    <amr id="lpp_1943.990" order="60" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.933" variable="i" concept="i" />
        <mention id="lpp_1943.934" variable="i" concept="i" />
        <mention id="lpp_1943.945" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.934" variable="p2" concept="planet" />
        <mention id="lpp_1943.935" variable="p" concept="planet" />
        <mention id="lpp_1943.936" variable="i2" concept="it" />
        <implicitrole id="lpp_1943.936" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="lpp_1943.946" variable="p3" concept="planet" />
        <mention id="lpp_1943.950" variable="p2" concept="planet" />
        <mention id="lpp_1943.951" variable="p" concept="planet" />
        <mention id="lpp_1943.953" variable="p2" concept="planet" />
        <mention id="lpp_1943.956" variable="p" concept="planet" />
        <mention id="lpp_1943.963" variable="h" concept="here" />
        <mention id="lpp_1943.983" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.935" variable="m" concept="man" />
        <mention id="lpp_1943.936" variable="p3" concept="person" />
        <mention id="lpp_1943.937" variable="h" concept="humanity" />
        <mention id="lpp_1943.967" variable="m" concept="man" />
        <mention id="lpp_1943.969" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.937" variable="p" concept="possible-01" />
        <mention id="lpp_1943.938" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.938" variable="g2" concept="grown-up" />
        <mention id="lpp_1943.939" variable="t" concept="they" />
        <mention id="lpp_1943.940" variable="t" concept="they" />
        <mention id="lpp_1943.941" variable="t" concept="they" />
        <mention id="lpp_1943.942" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.941" variable="a" concept="advise-01" />
        <mention id="lpp_1943.943" variable="t2" concept="task-01" />
        <mention id="lpp_1943.944" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.941" variable="c" concept="calculate-01" />
        <mention id="lpp_1943.942" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.946" variable="p" concept="prince" />
        <mention id="lpp_1943.947" variable="h" concept="he" />
        <mention id="lpp_1943.948" variable="p" concept="prince" />
        <mention id="lpp_1943.950" variable="p" concept="prince" />
        <mention id="lpp_1943.957" variable="p" concept="prince" />
        <mention id="lpp_1943.958" variable="h" concept="he" />
        <mention id="lpp_1943.959" variable="i" concept="i" />
        <mention id="lpp_1943.963" variable="y" concept="you" />
        <mention id="lpp_1943.964" variable="p" concept="prince" />
        <mention id="lpp_1943.967" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.967" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
        <mention id="lpp_1943.970" variable="p" concept="prince" />
        <mention id="lpp_1943.971" variable="h" concept="he" />
        <mention id="lpp_1943.974" variable="p" concept="prince" />
        <mention id="lpp_1943.978" variable="y" concept="you" />
        <mention id="lpp_1943.979" variable="p" concept="prince" />
        <mention id="lpp_1943.981" variable="y" concept="you" />
        <mention id="lpp_1943.982" variable="p" concept="prince" />
        <mention id="lpp_1943.983" variable="y" concept="you" />
        <mention id="lpp_1943.984" variable="y" concept="you" />
        <mention id="lpp_1943.987" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.946" variable="a2" concept="arrive-01" />
        <mention id="lpp_1943.950" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.947" variable="c2" concept="coil" />
        <mention id="lpp_1943.949" variable="s2" concept="snake" />
        <mention id="lpp_1943.951" variable="s" concept="snake" />
        <mention id="lpp_1943.956" variable="s2" concept="snake" />
        <mention id="lpp_1943.959" variable="y" concept="you" />
        <mention id="lpp_1943.962" variable="s2" concept="snake" />
        <mention id="lpp_1943.965" variable="s2" concept="snake" />
        <implicitrole id="lpp_1943.967" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
        <mention id="lpp_1943.969" variable="s2" concept="snake" />
        <mention id="lpp_1943.970" variable="h" concept="he" />
        <mention id="lpp_1943.971" variable="y" concept="you" />
        <mention id="lpp_1943.972" variable="y" concept="you" />
        <mention id="lpp_1943.973" variable="s2" concept="snake" />
        <mention id="lpp_1943.973" variable="i" concept="i" />
        <mention id="lpp_1943.975" variable="y" concept="you" />
        <mention id="lpp_1943.976" variable="y" concept="you" />
        <mention id="lpp_1943.977" variable="y" concept="you" />
        <mention id="lpp_1943.978" variable="s2" concept="snake" />
        <mention id="lpp_1943.979" variable="h" concept="he" />
        <mention id="lpp_1943.980" variable="s2" concept="snake" />
        <mention id="lpp_1943.983" variable="s2" concept="snake" />
        <mention id="lpp_1943.984" variable="i" concept="i" />
        <mention id="lpp_1943.985" variable="i" concept="i" />
        <mention id="lpp_1943.987" variable="y" concept="you" />
        <mention id="lpp_1943.988" variable="y" concept="you" />
        <mention id="lpp_1943.989" variable="s2" concept="snake" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.954" variable="t" concept="this" />
        <mention id="lpp_1943.955" variable="d" concept="desert" />
        <mention id="lpp_1943.968" variable="d" concept="desert" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.959" variable="p" concept="planet" />
        <mention id="lpp_1943.960" variable="i" concept="it" />
        <mention id="lpp_1943.961" variable="i" concept="it" />
        <mention id="lpp_1943.962" variable="i" concept="it" />
        <mention id="lpp_1943.981" variable="s2" concept="star" />
        <mention id="lpp_1943.984" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.960" variable="w" concept="we" />
        <mention id="lpp_1943.966" variable="t" concept="they" />
        <mention id="lpp_1943.990" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.980" variable="s" concept="speak-01" />
        <implicitrole id="lpp_1943.982" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.988" variable="r" concept="riddle" />
        <mention id="lpp_1943.989" variable="t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
