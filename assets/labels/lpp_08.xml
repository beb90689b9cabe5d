<document>
  <sentences docid="lpp_08">
    <amr id="lpp_1943.367" order="1" />
    <amr id="lpp_1943.368" order="2" />
    <amr id="lpp_1943.369" order="3" />
    <amr id="lpp_1943.370" order="4" />
    <amr id="lpp_1943.371" order="5" />
    <amr id="lpp_1943.372" order="6" />
    <amr id="lpp_1943.373" order="7" />
    <amr id="lpp_1943.374" order="8" />
    <amr id="lpp_1943.375" order="9" />
    <amr id="lpp_1943.376" order="10" />
    <amr id="lpp_1943.377" order="11" />
    <amr id="lpp_1943.378" order="12" />
    <amr id="lpp_1943.379" order="13" />
    <amr id="lpp_1943.380" order="14" />
    <amr id="lpp_1943.381" order="15" />
    <amr id="lpp_1943.382" order="16" />
    <amr id="lpp_1943.383" order="17" />
    <amr id="lpp_1943.384" order="18" />
    <amr id="lpp_1943.385" order="19" />
    <amr id="lpp_1943.386" order="20" />
    <amr id="lpp_1943.387" order="21" />
    <amr id="lpp_1943.388" order="22" />
    <amr id="lpp_1943.389" order="23" />
    <amr id="lpp_1943.390" order="24" />
    <amr id="lpp_1943.391" order="25" />
    <amr id="lpp_1943.392" order="26" />
    <amr id="lpp_1943.393" order="27" />
    <amr id="lpp_1943.394" order="28" />
    <amr id="lpp_1943.395" order="29" />
    <amr id="lpp_1943.396" order="30" />
    <amr id="lpp_1943.397" order="31" />
    <amr id="lpp_1943.398" order="32" />
    <amr id="lpp_1943.399" order="33" />
    <amr id="lpp_1943.400" order="34" />
    <amr id="lpp_1943.401" order="35" />
    <amr id="lpp_1943.402" order="36" />
    <amr id="lpp_1943.403" order="37" />
    <amr id="lpp_1943.404" order="38" />
    <amr id="lpp_1943.405" order="39" />
    <amr id="lpp_1943.406" order="40" />
    <amr id="lpp_1943.407" order="41" />
    <amr id="lpp_1943.408" order="42" />
    <amr id="lpp_1943.409" order="43" />
    <amr id="lpp_1943.410" order="44" />
    <amr id="lpp_1943.411" order="45" />
    <amr id="lpp_1943.412" order="46" />
    <amr id="lpp_1943.413" order="47" />
    <amr id="lpp_1943.414" order="48" />
    <amr id="lpp_1943.415" order="49" />
    <amr id="lpp_1943.416" order="50" />
    <amr id="lpp_1943.417" order="51" />
    <amr id="lpp_1943.418" order="52" />
    <amr id="lpp_1943.419" order="53" />
    <amr id="lpp_1943.420" order="54" />
    <amr id="lpp_1943.421" order="55" />
    <amr id="lpp_1943.422" order="56" />
    <amr id="lpp_1943.423" order="57" />
    <amr id="lpp_1943.424" order="58" />
    <amr id="lpp_1943.425" order="59" />
    <amr id="lpp_1943.426" order="60" />
    <amr id="lpp_1943.427" order="61" />
    <amr id="lpp_1943.428" order="62" />
    <amr id="lpp_1943.429" order="63" />
    <amr id="lpp_1943.430" order="64" />
    <amr id="lpp_1943.431" order="65" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.368" variable="i" concept="i" />
        <mention id="lpp_1943.419" variable="i" concept="i" />
        <implicitrole id="lpp_1943.425" parentvariable="c2" parentconcept="confide-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.368" variable="f" concept="flower" />
        <mention id="lpp_1943.372" variable="f" concept="flower" />
        <mention id="lpp_1943.372" variable="s2" concept="sprout" />
        <mention id="lpp_1943.373" variable="i" concept="it" />
        <mention id="lpp_1943.374" variable="s2" concept="shrub" />
        <mention id="lpp_1943.376" variable="f" concept="flower" />
        <implicitrole id="lpp_1943.376" parentvariable="s2" parentconcept="shelter-01" argument="ARG1" />
        <mention id="lpp_1943.377" variable="s" concept="she" />
        <implicitrole id="lpp_1943.377" parentvariable="c3" parentconcept="care-04" argument="ARG0" />
        <mention id="lpp_1943.378" variable="s" concept="she" />
        <mention id="lpp_1943.379" variable="s" concept="she" />
        <mention id="lpp_1943.380" variable="s" concept="she" />
        <mention id="lpp_1943.382" variable="s" concept="she" />
        <mention id="lpp_1943.383" variable="s" concept="she" />
        <mention id="lpp_1943.384" variable="s2" concept="she" />
        <mention id="lpp_1943.385" variable="s2" concept="she" />
        <mention id="lpp_1943.386" variable="i" concept="i" />
        <mention id="lpp_1943.387" variable="i" concept="i" />
        <mention id="lpp_1943.388" variable="i" concept="i" />
        <implicitrole id="lpp_1943.389" parentvariable="a" parentconcept="admire-01" argument="ARG1" />
        <mention id="lpp_1943.390" variable="y" concept="you" />
        <mention id="lpp_1943.391" variable="f" concept="flower" />
        <mention id="lpp_1943.392" variable="i" concept="i" />
        <mention id="lpp_1943.393" variable="s" concept="she" />
        <mention id="lpp_1943.394" variable="s" concept="she" />
        <implicitrole id="lpp_1943.394" parentvariable="b" parentconcept="breakfast-01" argument="ARG0" />
        <mention id="lpp_1943.395" variable="i" concept="i" />
        <mention id="lpp_1943.397" variable="f" concept="flower" />
        <mention id="lpp_1943.398" variable="s" concept="she" />
        <mention id="lpp_1943.399" variable="s2" concept="she" />
        <mention id="lpp_1943.402" variable="f" concept="flower" />
        <mention id="lpp_1943.403" variable="y" concept="you" />
        <mention id="lpp_1943.404" variable="s" concept="she" />
        <mention id="lpp_1943.405" variable="i" concept="i" />
        <mention id="lpp_1943.406" variable="f" concept="flower" />
        <mention id="lpp_1943.407" variable="i" concept="i" />
        <mention id="lpp_1943.409" variable="i" concept="i" />
        <mention id="lpp_1943.410" variable="s" concept="she" />
        <mention id="lpp_1943.411" variable="s" concept="she" />
        <mention id="lpp_1943.412" variable="s" concept="she" />
        <mention id="lpp_1943.413" variable="s" concept="she" />
        <implicitrole id="lpp_1943.413" parentvariable="v" parentconcept="verge-01" argument="ARG2" />
        <mention id="lpp_1943.415" variable="y2" concept="you" />
        <mention id="lpp_1943.416" variable="s" concept="she" />
        <mention id="lpp_1943.417" variable="s3" concept="she" />
        <implicitrole id="lpp_1943.417" parentvariable="l2" parentconcept="love-01" argument="ARG1" />
        <implicitrole id="lpp_1943.418" parentvariable="w" parentconcept="word-01" argument="ARG0" />
        <mention id="lpp_1943.419" variable="s" concept="she" />
        <mention id="lpp_1943.422" variable="t" concept="thing" />
        <mention id="lpp_1943.423" variable="s" concept="she" />
        <implicitrole id="lpp_1943.424" parentvariable="p" parentconcept="pity-01" argument="ARG1" />
        <implicitrole id="lpp_1943.426" parentvariable="j" parentconcept="judge-01" argument="ARG1" />
        <implicitrole id="lpp_1943.426" parentvariable="j2" parentconcept="judge-01" argument="ARG1" />
        <implicitrole id="lpp_1943.426" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="lpp_1943.427" variable="s" concept="she" />
        <mention id="lpp_1943.428" variable="s" concept="she" />
        <mention id="lpp_1943.429" variable="s2" concept="she" />
        <mention id="lpp_1943.431" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.369" variable="p2" concept="prince" />
        <mention id="lpp_1943.372" variable="p" concept="prince" />
        <mention id="lpp_1943.375" variable="p" concept="prince" />
        <mention id="lpp_1943.387" variable="y2" concept="you" />
        <mention id="lpp_1943.389" variable="p" concept="prince" />
        <mention id="lpp_1943.393" variable="p2" concept="prince" />
        <mention id="lpp_1943.395" variable="y" concept="you" />
        <mention id="lpp_1943.396" variable="p" concept="prince" />
        <mention id="lpp_1943.397" variable="h" concept="he" />
        <mention id="lpp_1943.398" variable="h" concept="he" />
        <mention id="lpp_1943.399" variable="p" concept="prince" />
        <mention id="lpp_1943.400" variable="p" concept="prince" />
        <mention id="lpp_1943.403" variable="i" concept="i" />
        <mention id="lpp_1943.405" variable="y" concept="you" />
        <mention id="lpp_1943.406" variable="p" concept="prince" />
        <mention id="lpp_1943.407" variable="y" concept="you" />
        <mention id="lpp_1943.408" variable="y" concept="you" />
        <mention id="lpp_1943.413" variable="p2" concept="prince" />
        <implicitrole id="lpp_1943.413" parentvariable="c2" parentconcept="catch-03" argument="ARG0" />
        <mention id="lpp_1943.415" variable="i" concept="i" />
        <mention id="lpp_1943.416" variable="h" concept="he" />
        <mention id="lpp_1943.417" variable="p" concept="prince" />
        <mention id="lpp_1943.418" variable="h" concept="he" />
        <mention id="lpp_1943.419" variable="h" concept="he" />
        <mention id="lpp_1943.422" variable="i" concept="i" />
        <mention id="lpp_1943.423" variable="i" concept="i" />
        <mention id="lpp_1943.424" variable="i" concept="i" />
        <implicitrole id="lpp_1943.424" parentvariable="p" parentconcept="pity-01" argument="ARG0" />
        <mention id="lpp_1943.425" variable="h" concept="he" />
        <mention id="lpp_1943.426" variable="i" concept="i" />
        <mention id="lpp_1943.427" variable="i" concept="i" />
        <mention id="lpp_1943.428" variable="i" concept="i" />
        <mention id="lpp_1943.429" variable="i" concept="i" />
        <mention id="lpp_1943.431" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.369" variable="p" concept="planet" />
        <mention id="lpp_1943.372" variable="p2" concept="planet" />
        <mention id="lpp_1943.400" variable="p2" concept="planet" />
        <implicitrole id="lpp_1943.411" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="lpp_1943.422" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.369" variable="f" concept="flower" />
        <mention id="lpp_1943.370" variable="t" concept="they" />
        <mention id="lpp_1943.371" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.372" variable="l2" concept="location" />
        <mention id="lpp_1943.409" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.375" variable="b" concept="bud" />
        <mention id="lpp_1943.376" variable="c3" concept="chamber" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.376" variable="p" concept="prepare-02" />
        <mention id="lpp_1943.383" variable="a2" concept="adorn-01" />
        <mention id="lpp_1943.385" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.376" variable="b" concept="beautiful-02" />
        <mention id="lpp_1943.380" variable="b" concept="beautiful-02" />
        <mention id="lpp_1943.390" variable="b" concept="beautiful-02" />
        <mention id="lpp_1943.391" variable="b" concept="beautiful-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.378" variable="p" concept="petal" />
        <mention id="lpp_1943.388" variable="p2" concept="petal" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.380" variable="r" concept="radiate-01" />
        <mention id="lpp_1943.427" variable="r" concept="radiate-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.389" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.391" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.399" variable="t" concept="tiger" />
        <mention id="lpp_1943.401" variable="t" concept="tiger" />
        <mention id="lpp_1943.404" variable="t" concept="tiger" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.399" variable="c2" concept="claw" />
        <mention id="lpp_1943.424" variable="c" concept="claw" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.401" variable="e" concept="eat-01" />
        <implicitrole id="lpp_1943.402" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.404" variable="a2" concept="abhor-01" />
        <mention id="lpp_1943.406" variable="a3" concept="abhor-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.404" variable="d" concept="draft" />
        <mention id="lpp_1943.406" variable="d" concept="draft" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.405" variable="s2" concept="screen" />
        <mention id="lpp_1943.414" variable="s" concept="screen" />
        <mention id="lpp_1943.415" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.409" variable="c" concept="come-01" />
        <mention id="lpp_1943.411" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.418" variable="w" concept="word-01" />
        <mention id="lpp_1943.426" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.420" variable="f" concept="flower" />
        <mention id="lpp_1943.421" variable="t" concept="they" />
        <mention id="lpp_1943.430" variable="f" concept="flower" />
      </identchain>
    </identity>
  </relations>
</document>
